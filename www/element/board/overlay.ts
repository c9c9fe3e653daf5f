import { set, svg, write } from "../dom";
import type { Shape } from "./shapes";

/** The SVG above the cells. Only the shapes that changed are touched. */
export class Overlay {
  readonly element = svg("svg", { class: "marks" });
  #drawn: string[] = [];

  draw(shapes: Shape[], summary: string | undefined): void {
    const { element } = this;
    set(element, { role: summary && "img", "aria-label": summary, "aria-hidden": !summary });
    this.#drawn = shapes.map(([tag, attributes, text = ""], index) => {
      const state = tag + JSON.stringify(attributes);
      const old = element.children[index];
      const node = old && state === this.#drawn[index] ? old : svg(tag, attributes);
      write(node, text);
      if (!old) element.append(node);
      else if (node !== old) old.replaceWith(node);
      return state;
    });
    while (element.children.length > shapes.length) element.lastChild?.remove();
  }
}
