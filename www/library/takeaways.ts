// The page's wasm calls for text and worksheets.

import * as wasm from "#wasm";
import type { Walk } from "./walk";

/** In Rust's order. */
export const TASKS = ["blank", "begun", "missing", "mistake"] as const;
export type Task = (typeof TASKS)[number];

/** Grids are row by row, and 0 is an empty cell. */
export interface Exercise {
  walk: Walk;
  task: Task;
  given: Uint32Array;
  answer: Uint32Array;
  /** The number that breaks the rule, or 0. */
  wrong: number;
}

export function exerciseOf(walk: Walk, task: Task, seed: number, version: number): Exercise {
  const { order, rule, cells } = walk;
  const numbers = wasm.exercise(order, rule.index, TASKS.indexOf(task), seed, version);
  const [given, answer] = [numbers.slice(0, cells), numbers.slice(cells, -1)];
  return { walk, task, given, answer, wrong: numbers.at(-1) ?? 0 };
}

/** A `width` other than 0 is C's `%Wd`. Throws if numbers would touch, or the order is past 1,001. */
export function squareText({ order, rule }: Walk, format: string, width: number): string {
  return wasm.formatSquare(order, rule.index, format, width);
}
