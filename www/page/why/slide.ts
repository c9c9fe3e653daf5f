// A slide is one screen of the explanation, as plain data.

import type { Scene } from "../../element/scene/types";
import type { Cell } from "../../library/api";
import { WHY_WORDS } from "../../words/why";
import { spoken } from "../state";

export const words = spoken(WHY_WORDS);

export interface Slide {
  /** The square, and then its two layers if it is split. */
  scenes: Scene[];
  paragraphs: string[];
}

/** What the reader has picked out. It is not worth a place in the link. */
export interface Picks {
  /** The cell last chosen on a board. */
  cell?: Cell;
  /** How many moves of the run are shown; all of them if not set. */
  moves?: number;
}

export const NO_MARGIN = { top: 0, bottom: 0, left: 0, right: 0 };
