// A <magic-square> that follows the page's state, for the Watch and Practise views.

import type { Figure } from "../../element/figure";
import { figures, h, set, sheet } from "../../element/kit";
import type { Frame } from "../../element/mode";
import { state, update, watch } from "../state";
import layout from "./figure.css";
import { pathMarks } from "./path";

export interface BoardView {
  view: "watch" | "practice";
  /** Goes beside the board, under the caption. */
  aside: HTMLElement;
  /** Called once, when the figure has started and shows the state. */
  started(figure: Figure): void;
  /** Sees, and may change, each frame. */
  decorate(frame: Frame, figure: Figure): void;
}

export function pageFigure({ view, aside, started, decorate }: BoardView): HTMLElement {
  const element = h("magic-square", { mode: view }, set(aside, { slot: "aside" }));
  element.shadowRoot?.adoptedStyleSheets.push(sheet(layout));
  // While the state drives the element, the element's events are only echoes.
  let following = false;
  watch(["view", "order", "rule", "step", "speed", "theme", "present", "aside", "list"], () => {
    if (state.view !== view) return element.pause();
    const { order, rule, step, speed, theme, present } = state;
    following = true;
    set(element, {
      order,
      rule,
      speed,
      theme,
      controls: present ? "minimal" : "full",
      "data-present": present,
      "data-code": view === "watch" && state.list && state.aside === "code",
    });
    if (element.step !== step) element.seek(step);
    following = false;
  });
  element.addEventListener("step", () => following || update({ step: element.step, asking: false }));
  new MutationObserver(() => update({ speed: element.speed })).observe(element, {
    attributeFilter: ["speed"],
  });

  element.ready.then(() => {
    const figure = figures.get(element) as Figure;
    figure.parts.root.append(h("slot", { name: "aside" }));
    started(figure);
    figure.decorate = (frame) => {
      const { scene } = frame;
      if (!state.sums) Object.assign(scene, { sums: undefined, summary: undefined });
      if (state.path)
        scene.marks.unshift(...pathMarks(figure.stage.steps.slice(0, Math.max(0, figure.player.step - 1))));
      decorate(frame, figure);
      return frame;
    };
    watch(["sums", "path", "asking"], () => figure.draw());
  });
  return element;
}
