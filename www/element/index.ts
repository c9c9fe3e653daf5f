import { elementClass } from "./element";
import * as kit from "./kit";

// A server has no registry, and blogs load scripts twice.
if (globalThis.customElements && !customElements.get("magic-square")) {
  customElements.define(
    "magic-square",
    Object.assign(elementClass(), { [Symbol.for("siamese-square")]: kit }),
  );
}
