import type { Figure } from "../../element/figure";
import { h, normalPace, set } from "../../element/kit";
import { codePanel } from "../code/panel";
import { state, update, watch, words } from "../state";
import { rulePicker, switcher } from "../widgets";
import { askFirst, showQuestion } from "./ask-first";
import { pageFigure } from "./figure";
import { ruleList } from "./rule-list";

/** Steps a second that the eye can follow. */
const FOLLOWING_PACE = 4;
let slowedOrder = 0;

/** A large board's normal pace is a blur from close up. It is slowed once, and the speed menu shows it. */
function slowToFollow({ player, board }: Figure): void {
  const normal = normalPace(player.walk);
  if (!player.playing || state.speed !== 1 || normal < 10 * FOLLOWING_PACE || slowedOrder === state.order)
    return;
  if (!board.element.querySelector("[aria-pressed=true]") || board.element.querySelector("[data-far]"))
    return;
  slowedOrder = state.order;
  queueMicrotask(() => update({ speed: FOLLOWING_PACE / normal }));
}

export function watchView(): HTMLElement {
  const asides = { rule: ruleList(), code: codePanel() };
  const aside = h(
    "div",
    { class: "aside" },
    h(
      "div",
      { class: "heading" },
      switcher("aside", () => words().asides),
      rulePicker(),
    ),
    asides.rule.element,
    asides.code.element,
  );
  watch(["aside"], () => {
    for (const [name, { element }] of Object.entries(asides)) element.hidden = name !== state.aside;
  });
  watch(["list"], () => set(aside, { hidden: !state.list }));
  return pageFigure({
    view: "watch",
    aside,
    started: askFirst,
    decorate(frame, figure) {
      const { step, walk } = figure.player;
      const asking = state.asking && step < walk.cells;
      const taken = step && !asking ? walk.stepAt(step) : null;
      asides.rule.light(step < walk.cells ? taken : null);
      asides.code.light(taken);
      if (asking) showQuestion(frame, step + 1);
      slowToFollow(figure);
    },
  });
}
