// How a number travels: an attempt, perhaps a wrap, perhaps a drop, perhaps another wrap.

import type { Cell, Step } from "../../library/api";
import type { Paint } from "../palette";
import { beyond, type Mark } from "./types";

/** Part of the journey. Its marks appear as it begins, and stay. */
interface Leg {
  to: Cell;
  time: number;
  marks: Mark[];
}

/** How far a number gets before it bumps into a taken cell, and how far a wrap's arrow keeps off the numbers. */
const BUMP = 0.45;
const LANE = 0.36;

export function paintOf({ kind }: Step): Paint {
  return kind === "start" ? "ink" : kind;
}

function between(from: Cell, to: Cell, part: number): Cell {
  return { row: from.row + (to.row - from.row) * part, col: from.col + (to.col - from.col) * part };
}

export function crossedOut(at: Cell): Mark[] {
  const corner = { row: at.row - 0.3, col: at.col + 0.31 };
  return [
    { shape: "ring", at, paint: "drop" },
    { shape: "text", at: corner, paint: "drop", text: "×", size: 0.3, bold: true },
  ];
}

/** The arrow from a number to where it aims, and a ghost cell if that is off the board. */
export function attempt(step: Step, from: Cell, aim: Cell, order: number, dotted?: boolean): Mark[] {
  const paint = paintOf(step);
  const ghost: Mark[] = [
    { shape: "ghost", at: aim, paint },
    { shape: "text", at: aim, paint: "muted", text: step.number },
  ];
  return [...(beyond(aim, order).length ? ghost : []), { shape: "arrow", at: from, to: aim, paint, dotted }];
}

/** From a ghost cell along its column, then along its row. */
function wrapLegs(ghost: Cell, target: Cell, order: number): Leg[] {
  const legs: Leg[] = [];
  const add = (from: Cell, to: Cell, lane: (cell: Cell) => Cell, first: Cell, last: Cell) => {
    const band: Mark = { shape: "band", at: first, to: last, paint: "wrap" };
    // The arrow stops at the edge of the cell, where its head can be seen.
    const short = between(to, from, 0.22 / Math.hypot(to.row - from.row, to.col - from.col));
    const arrow: Mark = { shape: "arrow", at: lane(from), to: lane(short), paint: "wrap", dotted: true };
    legs.push({ to: from, time: 0.5, marks: beyond(first, order).length ? [] : [band] });
    legs.push({ to, time: 1.5, marks: [arrow] });
  };
  const [row, col, last] = [target.row, ghost.col, order - 1];
  if (ghost.row !== row) {
    add(ghost, { row, col }, (at) => ({ ...at, col: col + LANE }), { row: 0, col }, { row: last, col });
  }
  if (col !== target.col) {
    add({ row, col }, target, (at) => ({ ...at, row: row + LANE }), { row, col: 0 }, { row, col: last });
  }
  return legs;
}

function legsOf(step: Step, order: number): Leg[] {
  const { from, aim, blocked, dropAim } = step;
  if (!from || !aim) return [];
  const legs: Leg[] = [];
  if (blocked) {
    const reach = beyond(aim, order).length ? aim : between(from, aim, BUMP);
    legs.push(
      { to: reach, time: 1, marks: attempt(step, from, aim, order, true) },
      { to: reach, time: 0.6, marks: crossedOut(blocked) },
      { to: from, time: 0.7, marks: [] },
    );
  }
  const goal = dropAim ?? aim;
  return [
    ...legs,
    { to: goal, time: 1, marks: attempt(step, from, goal, order) },
    ...wrapLegs(goal, step, order),
  ];
}

/** Where the number is `fraction` of the way through its step, and the marks that explain it so far. */
export function motion(step: Step, order: number, fraction: number): { at: Cell; marks: Mark[] } {
  const legs = legsOf(step, order);
  const paint = paintOf(step);
  const trail: Mark[] = [];
  let at = step.from ?? step;
  let time = fraction < 1 ? fraction * legs.reduce((sum, leg) => sum + leg.time, 0) : Infinity;
  for (const leg of legs) {
    if (time < 0) break;
    const part = Math.min(1, time / leg.time);
    at = between(at, leg.to, part * part * (3 - 2 * part));
    trail.push(...leg.marks);
    time -= leg.time;
  }
  const traveller: Mark[] = [
    { shape: "tile", at, paint },
    { shape: "text", at, paint: "paper", text: step.number, bold: true },
  ];
  return { at, marks: fraction < 1 ? [...trail, ...traveller] : trail };
}
