import type { Figure } from "../../element/figure";
import { h, set } from "../../element/kit";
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
  const list = ruleList();
  const aside = h(
    "div",
    { class: "aside" },
    h(
      "div",
      { class: "heading" },
      switcher("aside", () => words().asides),
      rulePicker(),
    ),
    list.element,
  );
  watch(["list"], () => set(aside, { hidden: !state.list }));
  return pageFigure({
    view: "watch",
    aside,
    started: askFirst,
    decorate(frame, { player }) {
      const { step, walk } = player;
      const asking = state.asking && step < walk.cells;
      list.light(step && step < walk.cells && !asking ? walk.stepAt(step) : null);
      if (!asking) return;
      frame.caption = { lead: "", paint: "ink", text: boardWords().ask(step + 1) };
      frame.scene.marks = frame.scene.marks.filter(({ shape }) => shape === "lines");
    },
  });
}
