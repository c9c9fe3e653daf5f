import { spotOf, Walk } from "../../element/kit";
import type { Rule } from "../../library/rules";
import type { Spot } from "../../words/element";

/** At this order every rule's start cell has its own name. */
const NAMING_ORDER = 5;

/** Where a rule starts, at any order. */
export function startOf(rule: Rule): Spot {
  return spotOf(new Walk(NAMING_ORDER, rule).stepAt(1), NAMING_ORDER);
}
