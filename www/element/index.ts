import { elementClass } from "./element";
import * as kit from "./kit";

// A server, or a browser too old for the styles, leaves the children on show. Blogs load scripts twice.
if (
  globalThis.customElements &&
  "replaceSync" in CSSStyleSheet.prototype &&
  !customElements.get("magic-square")
) {
  customElements.define(
    "magic-square",
    Object.assign(elementClass(), { [Symbol.for("siamese-square")]: kit }),
  );
}
