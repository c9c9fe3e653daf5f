import { Board, elementStyles, h, READERS, set, Walk, write } from "../../element/kit";
import type { Scene } from "../../element/scene/types";
import { boardWords, state, watch, words } from "../state";
import type { Digest } from "./examine";
import { say } from "./say";
import { rightScene, theirScene } from "./scenes";

/** A board and its title. The board's styles belong to the element, so it gets a shadow root. */
function titledBoard() {
  const [board, title, host] = [new Board(), h("figcaption"), h("div")];
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [elementStyles()];
  root.append(board.element);
  board.connected = true;
  watch(["theme"], () => set(host, { "data-theme": state.theme }));
  const keydown = (event: KeyboardEvent) => !event.ctrlKey && !event.metaKey && board.zoomKey(event.key);
  const element = h("figure", { keydown }, title, host);
  const draw = (name: string, scene: Scene) => {
    write(title, name);
    board.draw(scene, { ...boardWords(), board: () => name });
  };
  return { element, draw };
}

/** Their square beside the right one. No rule gives an even square, so that one stands alone. */
export function boardPair(): { element: HTMLElement; draw(report: Digest): void } {
  const [theirs, ours] = [titledBoard(), titledBoard()];
  const element = h("div", { class: "check-boards" }, theirs.element, ours.element);
  return {
    element,
    draw(report) {
      const { order, rule, source } = report;
      const right = order % 2 ? new Walk(order, READERS.rule(rule)) : undefined;
      ours.element.hidden = !right;
      set(element, { "data-large": report.grid.length > 7 });
      theirs.draw(say().asRead(order, source.firstLine, source.lastLine), theirScene(report, right));
      if (right) ours.draw(say().byRule(words().rules[rule]), rightScene(report, right));
    },
  };
}
