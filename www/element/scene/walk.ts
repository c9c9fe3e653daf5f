import type { Step } from "../../library/api";
import type { Walk } from "../../library/walk";
import type { Words } from "../../words/element";
import { times } from "../dom";
import { motion, paintOf } from "./motion";
import { type SumLayout, sumLayout } from "./sums";
import { digitsOf, LARGEST_GRID, type Margin, type Scene } from "./types";

/** What stays the same through a walk's pictures. */
export interface Stage {
  walk: Walk;
  /** Room for every ghost cell, kept from the start so that nothing jumps. */
  ghosts: Margin;
  /** Every step; none on a large board. */
  steps: Step[];
  /** None on a large board. */
  sums?: SumLayout;
}

/** A moment of a walk: 1 to `placed` are on the board, and `step` is explained. */
export interface Moment {
  placed: number;
  step: Step | null;
  /** How far `step` has travelled, from 0 to 1. */
  fraction: number;
}

export function stageOf(walk: Walk): Stage {
  const { order } = walk;
  if (order > LARGEST_GRID) return { walk, ghosts: { top: 2, bottom: 2, left: 2, right: 2 }, steps: [] };
  const steps = [...walk.steps()];
  const aims = steps.flatMap((step) => [step.aim ?? step, step.dropAim ?? step]);
  const [rows, cols] = [aims.map((aim) => aim.row), aims.map((aim) => aim.col)];
  const ghosts = {
    top: -Math.min(...rows),
    left: -Math.min(...cols),
    bottom: Math.max(...rows) - order + 1,
    right: Math.max(...cols) - order + 1,
  };
  return { walk, ghosts, steps, sums: sumLayout(order, ghosts, walk.magicSum) };
}

export function walkScene({ walk, ghosts, sums }: Stage, moment: Moment, words: Words): Scene {
  const { order, cells } = walk;
  const { placed, step, fraction } = moment;
  const { at, marks } = step ? motion(step, order, fraction) : { at: walk.stepAt(1), marks: [] };
  const runOf = (number: number) => Math.ceil(number / order);
  // A number counts towards its sums once it lands.
  const landed = step && fraction < 1 ? step.number - 1 : placed;
  const totals = sums ? times(2 * order + 2, (line) => walk.lineSum(line, landed)) : [];
  return {
    order,
    digits: digitsOf(cells),
    margin: sums?.margin ?? ghosts,
    look(cell) {
      const number = walk.valueAt(cell);
      if (number > landed) return { text: number > placed ? "" : number, fill: "cell" };
      if (number === step?.number) return { text: number, fill: paintOf(step), ink: "paper" };
      return {
        text: number,
        fill: runOf(number) === runOf(step?.number ?? 0) ? "run" : "filled",
        ink: "ink",
      };
    },
    marks,
    sums: sums && totals.map((total, line) => sums.mark(line, total)),
    summary: sums && words.sums(totals.slice(0, order), totals.slice(order, -2), totals.slice(-2)),
    focus: at,
    heat: sums ? undefined : { walk, step: placed },
  };
}
