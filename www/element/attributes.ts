// Reads attributes and fragment keys from text. A reader throws an error whose code names the cause.

import { codeOf, refusal } from "../library/errors";
import { type Rule, ruleNamed, rules } from "../library/rules";
import { magicSum } from "../library/walk";
import type { Words } from "../words/element";

/** Plain or full-width digits, with any space round them. Anything else, `1e1` too, is NaN. */
export function readNumber(text: string): number {
  const plain = text.trim().replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  return /^[+-]?\d*\.?\d+$/.test(plain) ? Number(plain) : Number.NaN;
}

export function readStep(text: string, last = Infinity): number {
  const step = readNumber(text);
  if (!Number.isInteger(step) || step < 0 || step > last) throw refusal("step-out-of-range");
  return step;
}

export function oneOf<Choice extends string>(...choices: Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((choice) => choice === text.trim().toLowerCase());
    if (!choice) throw refusal("unknown-choice", choices.join(", "));
    return choice;
  };
}

export const READERS = {
  order(text: string): number {
    const order = readNumber(text);
    // Rust throws unless the order is valid.
    magicSum(order);
    return order;
  },
  rule: (text: string) => ruleNamed(oneOf(...rules().map((rule) => rule.name))(text)) as Rule,
  mode: oneOf("watch", "practice"),
  speed(text: string): number {
    // A property writes a very slow speed with an exponent.
    const speed = readNumber(text) || Number(text);
    if (!(speed > 0 && speed < Infinity)) throw refusal("bad-speed");
    return speed;
  },
  from: readStep,
  to: readStep,
  controls: oneOf("full", "minimal", "none"),
  theme: oneOf("auto", "light", "dark"),
};

export type Settings = { [Name in keyof typeof READERS]: ReturnType<(typeof READERS)[Name]> };

/** A value that was refused, kept as it is so that it can be worded in any language. */
export interface Problem {
  name: string;
  text: string;
  error: unknown;
}

/** Why a value was refused. `last` is the board's last step. */
export function causeOf({ text, error }: Problem, last: number, words: Words): string {
  return words.causes(readNumber(text), last, (error as Error).message)[codeOf(error)] ?? `${error}`;
}

export function describe(problem: Problem, last: number, words: Words): string {
  return `${problem.name}="${problem.text.slice(0, 40)}": ${causeOf(problem, last, words)}`;
}
