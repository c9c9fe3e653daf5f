import { set, svg } from "../dom";
import type { Shape } from "./shapes";

/** The SVG above the cells. Only the shapes that changed are touched. */
export class Overlay {
  readonly element = svg("svg", { class: "marks" });
  #drawn: string[] = [];

  draw(shapes: Shape[], summary: string | undefined): void {
    const { element } = this;
    set(element, { role: summary && "img", "aria-label": summary, "aria-hidden": !summary });
    this.#drawn = shapes.map((shape, index) => {
      const state = JSON.stringify(shape);
      if (state !== this.#drawn[index]) {
        const node = svg(shape[0], shape[1]);
        node.textContent = shape[2] ?? "";
        const old = element.children[index];
        if (old) old.replaceWith(node);
        else element.append(node);
      }
      return state;
    });
    while (element.children.length > shapes.length) element.lastChild?.remove();
  }
}
