// What the app's own pages may use of the element. None of it is public.

export { codeOf, refusal } from "../library/errors";
export { rules } from "../library/rules";
export { Walk } from "../library/walk";
export { startWasm } from "../library/wasm";
export { languageOf, WORDS } from "../words/element";
export { causeOf, oneOf, READERS, readNumber, readStep } from "./attributes";
export { Board } from "./board/board";
export { shapesOf } from "./board/shapes";
export { clamp, h, rich, set, sheet, svg, times, write } from "./dom";
export { elementStyles, figures } from "./element";
export { belongsToControl, handleKey } from "./keys";
export { PALETTE, paletteCss } from "./palette";
export { beatsOf, normalPace } from "./player";
export { endCaption, landmarkRings, spotOf, stepCaption } from "./scene/caption";
export { crossedOut } from "./scene/motion";
export { lineMarks, sumLayout } from "./scene/sums";
export { beyond, digitsOf, LARGEST_GRID, textSize } from "./scene/types";
export { stageOf, walkScene } from "./scene/walk";
