// Any start, move and drop, on any board up to side 31. Only the page's wasm has it.

import { runExperiment } from "#wasm";
import type { Cell } from "./api";
import type { Offset } from "./rules";

export interface Setup {
  side: number;
  start: Cell;
  move: Offset;
  drop: Offset;
}

/** What one line holds in one layer. */
export interface Tally {
  /** The different values, smallest first. Each appears equally often. */
  values: number[];
  sum: number;
}

/** Cells go row by row. Lines go rows, columns, ↘, ↙. A number is side × run + place + 1. */
export interface Outcome extends Record<"run" | "place", { digits: number[]; lines: Tally[] }> {
  side: number;
  /** The last two are stuck. */
  verdict: "magic" | "unequal" | "short-runs" | "few-runs";
  /** 0 is a cell that was never reached. */
  numbers: number[];
  placed: number;
  runLength: number;
  /** Where the last number is, then the taken cells that its move and its drop lead to. */
  end: [Cell, Cell, Cell];
  /** From the start of one run to the start of the next. */
  jump: Offset;
  magicSum: number;
  /** What a line must total in each layer. */
  layerSum: number;
  sums: number[];
}

/** The seven numbers that Rust takes and the link holds. */
export function flatten({ side, start, move, drop }: Setup): number[] {
  return [side, start.row, start.col, move.rows, move.cols, drop.rows, drop.cols];
}

export function unflatten([side = 0, row = 0, col = 0, a = 0, b = 0, rows = 0, cols = 0]: number[]): Setup {
  return { side, start: { row, col }, move: { rows: a, cols: b }, drop: { rows, cols } };
}

/** Throws an error whose code names the part that is out of range. */
export function experiment(setup: number[]): Outcome {
  return JSON.parse(runExperiment(new Float64Array(setup)));
}
