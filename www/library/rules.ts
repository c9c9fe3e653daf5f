import { describeRule } from "#wasm";
import type { RuleName } from "./api";

export interface Offset {
  rows: number;
  cols: number;
}

export interface Rule {
  name: RuleName;
  /** How wasm knows it. */
  index: number;
  move: Offset;
  drop: Offset;
}

const known: Rule[] = [];

/** The named rules, as Rust lists them. */
export function rules(): Rule[] {
  for (let index = 0; index === known.length; index++) {
    const [name, moveRows, moveCols, rows, cols] = describeRule(index);
    if (name) known.push({ name, index, move: { rows: moveRows, cols: moveCols }, drop: { rows, cols } });
  }
  return known;
}

export function ruleNamed(name: string): Rule | undefined {
  return rules().find((rule) => rule.name === name);
}
