// Marks as SVG shapes, for the screen and for exported pictures alike.

import type { Cell } from "../../library/api";
import { clamp } from "../dom";
import type { Mark } from "../scene/types";

export type Shape = [tag: string, attributes: Record<string, string | number | undefined>, text?: string];

/** Where the board lies, in pixels: the centre of its first cell, a cell's side, and the space in view. */
export interface View {
  x: number;
  y: number;
  cell: number;
  width: number;
  height: number;
}

export function shapesOf(mark: Mark, view: View, textSize: number): Shape[] {
  const { cell } = view;
  // A wrap can be 65,535 cells long, and browsers would work out every dot of it.
  const near = (value: number, size: number) => clamp(value, -3 * cell, size + 3 * cell);
  const pixels = ({ row, col }: Cell) =>
    [near(view.x + col * cell, view.width), near(view.y + row * cell, view.height)] as const;
  const [x, y] = pixels(mark.at);
  const [toX, toY] = "to" in mark ? pixels(mark.to) : [x, y];
  const colour = `var(--${mark.paint})`;
  const pen = ("width" in mark && mark.width) || Math.max(1.5, cell * 0.042);
  const stroke = { fill: "none", stroke: colour, "stroke-width": pen };

  if (mark.shape === "text") {
    const style = {
      transform: `translate(${x} ${y})${mark.turned ? "rotate(-90)" : ""}`,
      dy: ".36em",
      fill: colour,
      "font-size": (mark.size ?? textSize) * cell,
      "font-weight": mark.bold ? 700 : 400,
      "text-anchor": "middle",
    };
    return [["text", style, `${mark.text}`]];
  }

  if (mark.shape === "lines") {
    return [
      ["path", { d: mark.ends.map((ends) => `M${ends.map(pixels)}`).join(""), ...stroke, opacity: 0.6 }],
    ];
  }

  if (mark.shape === "arrow") {
    const [across, down] = [toX - x, toY - y];
    const length = Math.hypot(across, down);
    // Both ends stop short of the numbers.
    const gap = (0.31 * cell * length) / (Math.max(Math.abs(across), Math.abs(down)) || 1);
    const [tip, head] = [length - gap, Math.max(4, cell * 0.17)];
    const transform = `translate(${x} ${y})rotate(${(Math.atan2(down, across) * 180) / Math.PI})`;
    const dots = mark.dotted ? `${pen / 4} ${pen * 2.1}` : undefined;
    const point = `M${tip} 0l${-head} ${head * 0.55}v${-head * 1.1}z`;
    // The outline keeps the head visible on a cell of its own colour.
    const outline = {
      stroke: "var(--paper)",
      "stroke-width": pen,
      "stroke-linejoin": "round",
      "paint-order": "stroke",
    };
    return [
      ["path", { transform, d: point, fill: colour, ...outline }],
      [
        "path",
        {
          transform,
          d: `M${tip - head} 0H${gap}`,
          ...stroke,
          "stroke-linecap": "round",
          "stroke-dasharray": dots,
        },
      ],
    ];
  }

  const half = Math.max(4, cell * 0.47);
  const box = {
    x: x - half,
    y: y - half,
    width: toX - x + 2 * half,
    height: toY - y + 2 * half,
    rx: half * 0.2,
  };
  const styles = {
    tile: { fill: colour },
    band: { fill: colour, opacity: 0.11 },
    ring: stroke,
    ghost: { ...stroke, "stroke-width": pen * 0.65, "stroke-dasharray": `${pen * 2} ${pen * 1.4}` },
  };
  return [["rect", { ...box, ...styles[mark.shape] }]];
}
