import { beyond, h, READERS, rich, set } from "../../element/kit";
import type { Side } from "../../element/scene/types";
import type { Step } from "../../library/api";
import type { Offset } from "../../library/rules";
import { boardWords, currentWalk, state, watch, words } from "../state";
import { startOf } from "./start";

function arrow({ rows, cols }: Offset): string {
  // The selector stops phones drawing an arrow as an emoji.
  return `${"↖↑↗←·→↙↓↘"[3 * Math.sign(rows) + Math.sign(cols) + 4]}\uFE0E`;
}

/** The rule in five lines. `light` marks those that a step used. */
export function ruleList(): { element: HTMLElement; light(step: Step | null): void } {
  const element = h("div", { class: "rule-list" });
  let lines = new Map<string, HTMLElement>();
  watch(["rule", "order"], () => {
    const rule = READERS.rule(state.rule);
    const { move, drop } = rule;
    const [say, { place, spots }] = [words().ruleLines, boardWords()];
    const spot = spots[startOf(rule)];
    const sides: Side[] = [move.rows < 0 ? "top" : "bottom", move.cols < 0 ? "left" : "right"];
    const line = (kind: Step["kind"], sign: string, sentence: string) =>
      h("li", { class: kind }, h("span", { "aria-hidden": true }, sign), sentence);
    lines = new Map([
      ["start", line("start", "●", say.start(spot))],
      ["move", line("move", arrow(move), say.move(place(move)))],
      ...sides.map((side) => [side, line("wrap", "↺", say.wrap(side))] as const),
      ["drop", line("drop", arrow(drop), say.drop(place(drop)))],
    ]);
    const sum = currentWalk().magicSum.toLocaleString("en", { useGrouping: state.order > 57 });
    const lore = state.rule === "siamese" ? words().lore : [];
    const notes = [words().willReach(sum), ...lore].map((note) => h("p", {}, ...rich(note)));
    element.replaceChildren(h("ol", {}, ...lines.values()), ...notes);
  });
  return {
    element,
    light(step) {
      const goal = step?.dropAim ?? step?.aim;
      const used: (string | undefined)[] = [step?.kind, ...(goal ? beyond(goal, state.order) : [])];
      for (const [name, line] of lines) set(line, { "aria-current": used.includes(name) && "step" });
    },
  };
}
