import type { Cell, Step } from "../../library/api";
import type { Walk } from "../../library/walk";
import type { Spot, Words } from "../../words/element";
import type { Paint } from "../palette";
import { paintOf } from "./motion";
import { beyond, type Mark } from "./types";

export interface Caption {
  /** The first word, which takes the colour. */
  lead: string;
  paint: Paint;
  /** `*These words*` are bold. */
  text: string;
}

/** A name for the start cell. */
export function spotOf({ row, col }: Cell, order: number): Spot {
  if (row === 0) return "top";
  if (row === order - 1) return "bottom";
  if (col === order - 1) return "right";
  return row > col ? "belowCentre" : "rightOfCentre";
}

export function stepCaption(walk: Walk, step: Step | null, words: Words): Caption {
  if (!step) return { lead: words.leads.ready, paint: "ink", text: words.ready(walk.cells) };
  const { number, kind, aim, blocked, dropAim } = step;
  const [move, drop] = [words.place(walk.rule.move), words.place(walk.rule.drop)];
  const sides = (cell: Cell | null) => beyond(cell ?? step, walk.order);
  const text = {
    start: () => words.start(words.spots[spotOf(step, walk.order)]),
    move: () => words.move(number, move),
    wrap: () => words.wrap(number, move, sides(aim)),
    drop: () => words.drop(number, move, drop, walk.valueAt(blocked ?? step), sides(aim), sides(dropAim)),
  }[kind]();
  return { lead: words.leads[kind], paint: paintOf(step), text };
}

/** The numbers to look for in a finished square. */
function landmarks({ cells, rule }: Walk): number[] {
  return [1, (cells + 1) / 2, cells, ...(rule.name === "siamese" && cells > 1 ? [2] : [])];
}

export function landmarkRings(walk: Walk): Mark[] {
  return landmarks(walk).map((number) => ({ shape: "ring", at: walk.stepAt(number), paint: "ink" }));
}

export function endCaption(walk: Walk, words: Words): Caption {
  const [, median = 1, last = 1, two] = landmarks(walk);
  const text = last > 1 ? words.done(walk.magicSum, median, last, !!two) : words.alone;
  return { lead: words.leads.done, paint: "ink", text };
}
