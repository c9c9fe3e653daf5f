import type { Mark } from "../../element/scene/types";
import type { Cell, Step } from "../../library/api";

/** How far a line keeps from the middle of a cell, so that it crosses no number. */
const CLEAR = 0.27;

/** The way that the walk has come. A wrap is a stub out of one edge and a stub into the other. */
export function pathMarks(steps: Step[]): Mark[] {
  const ends = { move: [], wrap: [], drop: [] } as Record<"move" | "wrap" | "drop", [Cell, Cell][]>;
  for (const step of steps) {
    const { kind, from } = step;
    const goal = step.dropAim ?? step.aim;
    if (kind === "start" || !from || !goal) continue;
    const [rows, cols] = [goal.row - from.row, goal.col - from.col];
    const length = Math.max(Math.abs(rows), Math.abs(cols));
    const along = ({ row, col }: Cell, cells: number) => ({
      row: row + (rows * cells) / length,
      col: col + (cols * cells) / length,
    });
    if (goal.row === step.row && goal.col === step.col)
      ends[kind].push([along(from, CLEAR), along(step, -CLEAR)]);
    else ends[kind].push([along(from, CLEAR), along(from, 0.65)], [along(step, -0.65), along(step, -CLEAR)]);
  }
  const at = { row: 0, col: 0 };
  return (["move", "wrap", "drop"] as const).map((paint) => ({
    shape: "lines",
    at,
    paint,
    ends: ends[paint],
  }));
}
