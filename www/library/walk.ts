import * as wasm from "#wasm";
import type { Cell, Step } from "./api";
import { drain } from "./drain";
import type { Rule } from "./rules";

export type Verdict =
  | "right"
  | "start"
  | "corner"
  | "blocked"
  | "filled"
  | "drop-from-blocked"
  | "needless-drop"
  | "wrap-column"
  | "wrap-row"
  | "diagonal"
  | "elsewhere";

/** One pixel for every `stride`-th row and column from (`top`, `left`). */
export interface Samples {
  top: number;
  left: number;
  stride: number;
  blend: boolean;
  width: number;
  height: number;
}

/** A rule on a board of one order. Throws if the order is not valid. */
export class Walk {
  readonly magicSum: number;
  readonly cells: number;

  constructor(
    readonly order: number,
    readonly rule: Rule,
  ) {
    this.magicSum = wasm.magicSum(order);
    this.cells = order * order;
  }

  steps(from = 1): Generator<Step, undefined> {
    return drain(new wasm.Generator(this.order, this.rule.index, from));
  }

  stepAt(number: number): Step {
    return wasm.stepAt(this.order, this.rule.index, number);
  }

  valueAt({ row, col }: Cell): number {
    return wasm.valueAt(this.order, this.rule.index, row, col);
  }

  /** Lines are numbered from 0: the rows, the columns, ↘, then ↙. */
  lineSum(line: number, step: number): number {
    return wasm.lineSum(this.order, this.rule.index, line, step);
  }

  judge(number: number, { row, col }: Cell): Verdict {
    return wasm.judgeChoice(this.order, this.rule.index, number, row, col);
  }

  paint(
    context: CanvasRenderingContext2D,
    step: number,
    { top, left, stride, blend, width, height }: Samples,
  ): void {
    wasm.paintBoard(context, this.order, this.rule.index, step, top, left, stride, blend, width, height);
  }
}

export { magicSum, paintScale } from "#wasm";
