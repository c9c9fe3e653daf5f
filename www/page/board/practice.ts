import { h, LARGEST_GRID } from "../../element/kit";
import type { Practice } from "../../element/practice";
import { recall, remember } from "../link";
import { state, text, update, words } from "../state";
import { rulePicker, upToOrder } from "../widgets";
import { pageFigure } from "./figure";
import { ruleList } from "./rule-list";

type Score = { walk: string; results: [number, boolean][]; drill?: number[] };

const walkName = () => `${state.order} ${state.rule}`;

export function practiceView(): HTMLElement {
  const aside = h(
    "div",
    { class: "aside" },
    h("div", { class: "heading" }, rulePicker()),
    h(
      "p",
      { class: "note" },
      text(() => words().howToPractise),
    ),
    h(
      "details",
      {},
      h(
        "summary",
        {},
        text(() => words().showRule),
      ),
      ruleList().element,
    ),
  );
  // Half a board filled by one rule is no start for another.
  aside.addEventListener("change", () => update({ step: 0 }));
  const figure = pageFigure({
    view: "practice",
    aside,
    started({ mode, practising }) {
      const score = recall("score") as Score | undefined;
      if (practising && score?.walk === walkName())
        Object.assign(mode, { results: new Map(score.results), drill: score.drill });
    },
    decorate(_, { mode, practising }) {
      const { results, drill } = mode as Practice;
      if (practising)
        remember("score", {
          walk: walkName(),
          results: [...results],
          drill: drill && [...drill],
        } satisfies Score);
    },
  });
  return upToOrder(LARGEST_GRID, 7, figure);
}
