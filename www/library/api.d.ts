// The library's public types. Rows and columns count from 0.
// A bad argument throws an `Error` whose `code` names the cause; later releases may add codes.

export type RuleName =
  "siamese" | "up-left" | "down-right" | "down-left" | "right-middle" | "yang-hui" | "bachet" | "knight";

export type Cell = { row: number; col: number };

export type Step = {
  number: number;
  row: number;
  col: number;
  kind: "start" | "move" | "wrap" | "drop";
  /** Where the number before it is. */
  from: Cell | null;
  /** `from` plus the move, before wrapping: it may lie off the board. */
  aim: Cell | null;
  /** On a drop, the filled cell that `aim` wraps to. */
  blocked: Cell | null;
  /** On a drop, `from` plus the drop, before wrapping: some rules drop off the board. */
  dropAim: Cell | null;
};

/** Starts the wasm module. Await it before anything else; it is safe to call again. */
export function init(): Promise<void>;

/** The steps from number `from` (default 1) to n², made one at a time in constant memory. */
export function steps(order: number, rule?: RuleName, from?: number): IterableIterator<Step>;

/** The step that places `k`, from 1 to n², in constant time. */
export function stepAt(order: number, k: number, rule?: RuleName): Step;

/** The number that ends up in a cell, in constant time. */
export function valueAt(order: number, row: number, col: number, rule?: RuleName): number;

/** The finished square, row by row, up to order 16,383. */
export function square(order: number, rule?: RuleName): Uint32Array;

/** What every row, column and diagonal adds up to. */
export function magicSum(order: number): number;
