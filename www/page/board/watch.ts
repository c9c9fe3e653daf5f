import type { Figure } from "../../element/figure";
import { h, set } from "../../element/kit";
import { codePanel } from "../code/panel";
import { boardWords, state, update, watch, words } from "../state";
import { rulePicker, switcher } from "../widgets";
import { pageFigure } from "./figure";
import { ruleList } from "./rule-list";

/** "Ask first": one press puts the question, and the next answers it. */
function askFirst({ player }: Figure): void {
  player.gate = (forward) => {
    if (state.asking) {
      update({ asking: false });
      return forward;
    }
    if (!forward || state.ask === "off") return true;
    const { kind } = player.walk.stepAt(player.step + 1);
    update({ asking: state.ask === "every" || kind === "wrap" || kind === "drop" });
    return !state.asking;
  };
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
    decorate(frame, { player }) {
      const { step, walk } = player;
      const asking = state.asking && step < walk.cells;
      const taken = step && !asking ? walk.stepAt(step) : null;
      asides.rule.light(step < walk.cells ? taken : null);
      asides.code.light(taken);
      if (!asking) return;
      frame.caption = { lead: "", paint: "ink", text: boardWords().ask(step + 1) };
      frame.scene.marks = frame.scene.marks.filter(({ shape }) => shape === "lines");
    },
  });
}
