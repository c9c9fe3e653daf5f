import type { Cell } from "../library/api";
import type { Words } from "../words/element";
import type { Problem } from "./attributes";
import type { Player } from "./player";
import type { Caption } from "./scene/caption";
import type { Scene } from "./scene/types";
import type { Stage } from "./scene/walk";

/** Everything that is on show at one moment. */
export interface Frame {
  scene: Scene;
  caption: Caption;
  /** The cell being pointed at on a large board, in words. */
  readout?: string;
}

/** What a mode may use of its figure. */
export interface Host {
  readonly player: Player;
  readonly stage: Stage;
  readonly words: Words;
  draw(): void;
  focusBoard(): void;
  setSpeed(speed: number): void;
  /** Shows why something that the reader typed was refused. */
  refuse(problem: Problem): void;
}

/** Watch or Practise: what the board shows, what choosing a cell does, and the controls. */
export interface Mode {
  readonly controls: HTMLElement;
  /** Brings the controls up to date as well. */
  frame(): Frame;
  choose(cell: Cell): void;
  point?(point: Cell | null): void;
  stepped(): void;
}
