import type { Cell } from "../../library/api";
import { paintScale, type Walk } from "../../library/walk";
import { h, times } from "../dom";
import type { Mark, Scene } from "../scene/types";
import type { Block } from "./grid";
import type { View } from "./shapes";

/** Pixels along a side, at most. The colours are smooth, so more would cost time and show nothing. */
const FINEST = 1024;

/** A large board's colours, which Rust paints at no more than one pixel a cell, and their legend. */
export class Heatmap {
  readonly element = h("canvas", { class: "heat" });
  readonly legend = h("canvas", { width: 256, height: 1 });
  #painted = "";

  draw(walk: Walk, step: number, block: Block, view: View): void {
    const { element } = this;
    const density = Math.min(devicePixelRatio, FINEST / Math.max(view.width, view.height, 1));
    const stride = Math.min(walk.order, Math.ceil(1 / (view.cell * density)));
    // Sampling the same cells wherever the camera is stops the picture shimmering as it pans.
    const [top, left] = [block.top - (block.top % stride), block.left - (block.left % stride)];
    const width = Math.ceil((block.left + block.cols - left) / stride);
    const height = Math.ceil((block.top + block.rows - top) / stride);
    const samples = { top, left, stride, width, height, blend: view.cell * density < 4 };
    Object.assign(element.style, {
      left: `${view.x + (left - 0.5) * view.cell}px`,
      top: `${view.y + (top - 0.5) * view.cell}px`,
      width: `${width * stride * view.cell}px`,
      height: `${height * stride * view.cell}px`,
      imageRendering: samples.blend ? "auto" : "pixelated",
    });

    const picture = JSON.stringify([walk, step, samples]);
    if (picture === this.#painted) return;
    if (!this.#painted) paintScale(contextOf(this.legend));
    this.#painted = picture;
    if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
    walk.paint(contextOf(element), step, samples);
  }
}

/** What marks a board seen from too far to read: where the walk is, and the cells' edges if there is room. */
export function farMarks({ focus: at }: Scene, { top, left, rows, cols }: Block, cell: number): Mark[] {
  if (!at) return [];
  const corner = (down: number, across: number) => ({ row: top + down - 0.5, col: left + across - 0.5 });
  const count = (lines: number) => (cell < 6 ? 0 : lines);
  const ends = [
    ...times(count(rows), (row): [Cell, Cell] => [corner(row, 0), corner(row, cols)]),
    ...times(count(cols), (col): [Cell, Cell] => [corner(0, col), corner(rows, col)]),
  ];
  return [
    { shape: "lines", at, paint: "line", ends, width: 0.7 },
    { shape: "tile", at, paint: "paper" },
    { shape: "ring", at, paint: "ink" },
  ];
}

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}
