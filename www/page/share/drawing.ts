// The scenes of the screen as standalone SVG. Slide programs know no CSS, so all is in plain attributes.

import type { Shape } from "../../element/board/shapes";
import {
  endCaption,
  h,
  landmarkRings,
  PALETTE,
  shapesOf,
  stageOf,
  stepCaption,
  svg,
  textSize,
  times,
  walkScene,
} from "../../element/kit";
import type { Paint } from "../../element/palette";
import type { Caption } from "../../element/scene/caption";
import type { Scene } from "../../element/scene/types";
import { pathMarks } from "../board/path";
import { boardWords, currentWalk, state } from "../state";
import type { Range } from "./fields";
import { FONT, linesOf } from "./typeset";

/** In pixels. */
const NARROWEST = 520;
const SMALLEST_CELL = 30;
const PADDING = 16;

/** Draws any step of a range at one size, with the settings that the page had when it was made. */
export class Drawing {
  readonly stage = stageOf(currentWalk());
  readonly colours: Record<Paint, string>;
  readonly width: number;
  readonly height: number;
  readonly #state = { ...state };
  readonly #words = boardWords();
  readonly #view;
  readonly #captionTop: number;

  constructor(
    readonly range: Range,
    private readonly captioned: boolean,
  ) {
    const dark =
      state.theme === "auto" ? matchMedia("(prefers-color-scheme:dark)").matches : state.theme === "dark";
    const colours = Object.entries(PALETTE).map(([paint, themes]) => [paint, themes[+dark]]);
    this.colours = Object.fromEntries(colours);

    const { order, margin } = this.#scene(0, 1);
    const [rows, cols] = [order + margin.top + margin.bottom, order + margin.left + margin.right];
    const cell = Math.max(SMALLEST_CELL, Math.floor((NARROWEST - 2 * PADDING) / Math.max(cols, 4)));
    this.width = Math.max(NARROWEST, Math.ceil(cols * cell) + 2 * PADDING);
    this.#captionTop = Math.ceil(rows * cell) + PADDING;
    const lines = times(range.to - range.from + 1, (index) => this.#lines(range.from + index).length);
    this.height = this.#captionTop + Math.ceil(Math.max(...lines) * 1.4 * this.#captionSize) + PADDING;
    const x = Math.round((this.width - cols * cell) / 2 + margin.left * cell) + cell / 2;
    const y = Math.round(PADDING + margin.top * cell) + cell / 2;
    this.#view = { x, y, cell, width: this.width, height: this.height };
  }

  /** The caption as plain text. */
  description(step: number): string {
    const { lead, text } = this.#caption(step);
    return `${lead} ${text.replaceAll("*", "")}`;
  }

  /** The picture when `step`'s number has gone `fraction` of its way. */
  svg(step: number, fraction = 1): Blob {
    const { width, height } = this;
    const scene = this.#scene(step, fraction);
    const marks = [...(scene.sums ?? []), ...scene.marks];
    const shapes: Shape[] = [
      ["title", {}, this.description(step)],
      ["rect", { width, height, fill: this.colours.paper }],
      ...this.#cells(scene),
      ...marks.flatMap((mark) => shapesOf(mark, this.#view, textSize(scene.digits))),
    ];
    const root = svg("svg", {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "font-family": FONT,
    });
    root.setAttribute("xml:lang", this.#state.lang);
    root.append(...shapes.map((shape) => this.#node(shape)), ...this.#captionNodes(step));
    return new Blob([new XMLSerializer().serializeToString(root)], { type: "image/svg+xml" });
  }

  get #captionSize(): number {
    return Math.round(this.width / 25);
  }

  #scene(placed: number, fraction: number): Scene {
    const { walk, steps, ghosts } = this.stage;
    const scene = walkScene(this.stage, { placed, step: steps[placed - 1] ?? null, fraction }, this.#words);
    if (placed === walk.cells && fraction === 1) scene.marks = landmarkRings(walk);
    if (this.#state.path) scene.marks.unshift(...pathMarks(steps.slice(0, Math.max(0, placed - 1))));
    return this.#state.sums ? scene : { ...scene, sums: undefined, margin: ghosts };
  }

  #cells({ order, look, digits }: Scene): Shape[] {
    const { x, y, cell } = this.#view;
    const side = cell - 2 * Math.round(cell / 50) - 1;
    return times(order * order, (index): Shape[] => {
      const at = { row: Math.floor(index / order), col: index % order };
      const { text, fill, ink } = look(at);
      const box = {
        x: x + at.col * cell - side / 2,
        y: y + at.row * cell - side / 2,
        width: side,
        height: side,
      };
      const number =
        ink && shapesOf({ shape: "text", at, text, paint: ink, bold: true }, this.#view, textSize(digits));
      return [
        ["rect", { ...box, rx: side / 10, fill: this.colours[fill], stroke: this.colours.line }],
        ...(number ?? []),
      ];
    }).flat();
  }

  #caption(step: number): Caption {
    const { walk, steps } = this.stage;
    return step === walk.cells
      ? endCaption(walk, this.#words)
      : stepCaption(walk, steps[step - 1] ?? null, this.#words);
  }

  #lines(step: number) {
    // The slack is for a reader whose fonts are wider.
    return this.captioned
      ? linesOf(this.#caption(step), this.#captionSize, 0.96 * this.width - 2 * PADDING)
      : [];
  }

  #captionNodes(step: number): SVGElement[] {
    const size = this.#captionSize;
    return this.#lines(step).map((spans, index) => {
      const y = Math.round(this.#captionTop + (1.2 + 1.4 * index) * size);
      const line = svg("text", { x: PADDING, y, "font-size": size });
      for (const { text, paint, bold } of spans)
        line.append(
          this.#node(["tspan", { fill: this.colours[paint], "font-weight": bold ? 700 : 400 }, text]),
        );
      return line;
    });
  }

  #node([tag, { dy, ...attributes }, text = ""]: Shape): SVGElement {
    for (const name of ["fill", "stroke"]) {
      const paint = /^var\(--(\w+)/.exec(`${attributes[name]}`)?.[1];
      if (paint) attributes[name] = this.colours[paint as Paint];
    }
    // Not every program reads a length in em.
    if (dy) attributes.y = (Number.parseFloat(`${dy}`) * Number(attributes["font-size"])).toFixed(1);
    const node = svg(tag, attributes);
    node.textContent = text;
    return node;
  }
}

/** Paints a picture over the whole of a canvas. */
export async function paint(picture: Blob, context: CanvasRenderingContext2D): Promise<void> {
  const image = h("img", { src: URL.createObjectURL(picture) });
  try {
    // Unlike `decode`, this goes on in a hidden tab.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  return h("canvas", { width, height }).getContext("2d", {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
}
