// A scene is a picture as plain data. Lengths are in cells, and a cell's coordinates are its centre's.

import type { Cell } from "../../library/api";
import type { Walk } from "../../library/walk";
import type { Paint } from "../palette";

/** Larger boards are painted on a canvas. */
export const LARGEST_GRID = 31;

export type Side = "top" | "bottom" | "left" | "right";
export type Margin = Record<Side, number>;

export interface Look {
  text: string | number;
  fill: Paint;
  /** Without ink, the text is there for a screen reader but not yet to be seen. */
  ink?: Paint;
}

export type Mark = { paint: Paint; at: Cell } & (
  | { shape: "tile" | "ring" | "ghost" }
  | { shape: "lines"; ends: [Cell, Cell][] /** In pixels. */; width?: number }
  | { shape: "band"; to: Cell }
  | { shape: "arrow"; to: Cell; dotted?: boolean }
  | { shape: "text"; text: string | number; size?: number; bold?: boolean; turned?: boolean }
);

export interface Scene {
  order: number;
  /** The longest text in a cell, which sets the size of all of them. */
  digits: number;
  margin: Margin;
  look(cell: Cell): Look;
  marks: Mark[];
  /** The line sums, and the same in words for a screen reader. */
  sums?: Mark[];
  summary?: string;
  /** What the camera follows. */
  focus?: Cell;
  /** What colours a large board. */
  heat?: { walk: Walk; step: number };
}

/** The sides of the board that a cell lies beyond. */
export function beyond({ row, col }: Cell, order: number): Side[] {
  const sides: Side[] = [];
  if (row < 0 || row >= order) sides.push(row < 0 ? "top" : "bottom");
  if (col < 0 || col >= order) sides.push(col < 0 ? "left" : "right");
  return sides;
}

export function digitsOf(number: number): number {
  return `${number}`.length;
}

/** The size of a cell's text, in cells. */
export function textSize(digits: number): number {
  return Math.min(0.48, 1.4 / digits);
}
