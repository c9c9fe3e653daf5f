// Line sums in the margins. Lines are numbered from 0: the rows, the columns, ↘, then ↙.

import type { Cell } from "../../library/api";
import { times } from "../dom";
import type { Paint } from "../palette";
import { digitsOf, type Margin, type Mark } from "./types";

export interface SumLayout {
  /** The margin that was given, with room for the sums added. */
  margin: Margin;
  /** A sum as a mark. One that has reached `target` is ticked. */
  mark(line: number, sum: number, paint?: Paint): Mark;
  /** The line whose sum is drawn near a point, or -1. */
  lineAt(point: Cell): number;
}

const DIGIT_WIDTH = 0.58;

/** Lays the sums out beyond `ghosts`, the room that ghost cells need. */
export function sumLayout(order: number, ghosts: Margin, target: number): SumLayout {
  const size = Math.min(0.55, 0.24 + order * 0.012);
  const length = (digitsOf(target) + 1.3) * DIGIT_WIDTH * size;
  const turned = length > 1;
  const width = length + 1.1 * size;
  const height = turned ? width : size * 2.1;
  const row = order - 0.5 + ghosts.bottom + height / 2;
  const col = order - 0.5 + ghosts.right + width / 2;
  const places = [
    ...times(order, (index) => ({ row: index, col })),
    ...times(order, (index) => ({ row, col: index })),
    { row, col },
    { row: -0.5 - size, col },
  ];
  return {
    margin: {
      top: Math.max(ghosts.top, 2 * size),
      left: ghosts.left,
      right: ghosts.right + width,
      bottom: ghosts.bottom + height,
    },
    mark: (line, sum, paint) => ({
      shape: "text",
      at: places[line] as Cell,
      text: `${"↘↙"[line - 2 * order] ?? ""}${sum}${sum === target ? "✓" : ""}`,
      paint: paint ?? (sum === target ? "ink" : "muted"),
      bold: sum === target,
      size,
      turned: turned && line >= order && line < 2 * order,
    }),
    lineAt: (point) =>
      places.findIndex(
        (place, line) =>
          Math.abs(place.row - point.row) <= (line < order ? 0.5 : height / 2) &&
          Math.abs(place.col - point.col) <= (line >= order && line < 2 * order ? 0.5 : width / 2),
      ),
  };
}

/** Rings round the cells of a line. */
export function lineMarks(line: number, order: number, paint: Paint): Mark[] {
  return times(order, (index) => ({
    shape: "ring",
    paint,
    at:
      line < order
        ? { row: line, col: index }
        : { row: index, col: [index, order - 1 - index][line - 2 * order] ?? line - order },
  }));
}
