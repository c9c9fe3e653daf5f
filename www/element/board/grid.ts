import type { Cell } from "../../library/api";
import { clamp, h, set, times, write } from "../dom";
import type { Scene } from "../scene/types";

/** A block of cells. */
export interface Block {
  top: number;
  left: number;
  rows: number;
  cols: number;
}

/** The ARIA grid: all of a small board, or the part of a large one that is in view. */
export class Grid {
  readonly element = h("div", { class: "grid", role: "grid" });
  /** The cell that the keyboard is on. */
  cursor: Cell = { row: 0, col: 0 };
  #block: Block = { top: 0, left: 0, rows: 0, cols: 0 };
  #cells: HTMLElement[] = [];
  #drawn: string[] = [];

  /** The cell that an element shows, if it is one of ours. */
  cellOf(target: EventTarget | null): Cell | undefined {
    const index = this.#cells.indexOf(target as HTMLElement);
    return index < 0 ? undefined : this.#cellAt(index);
  }

  draw(scene: Scene, block: Block): void {
    const { top, left, rows, cols } = block;
    const focused = this.element.matches(":focus-within");
    if (rows !== this.#block.rows || cols !== this.#block.cols) {
      this.#drawn = [];
      this.#cells = times(rows * cols, () => h("div", { role: "gridcell" }));
      const rowAt = (row: number) =>
        h("div", { role: "row" }, ...this.#cells.slice(row * cols, (row + 1) * cols));
      this.element.replaceChildren(...times(rows, rowAt));
    }
    this.#block = block;
    const row = clamp(this.cursor.row, top, top + rows - 1);
    const col = clamp(this.cursor.col, left, left + cols - 1);
    this.cursor = { row, col };
    const current = (row - top) * cols + col - left;
    set(this.element, { "aria-rowcount": scene.order, "aria-colcount": scene.order });

    this.#cells.forEach((element, index) => {
      const cell = this.#cellAt(index);
      const { text, fill, ink } = scene.look(cell);
      const state = `${text} ${fill} ${ink} ${cell.row} ${cell.col} ${index === current}`;
      if (this.#drawn[index] === state) return;
      this.#drawn[index] = state;
      write(element, text);
      element.style.backgroundColor = `var(--${fill})`;
      element.style.color = ink ? `var(--${ink})` : "transparent";
      set(element, {
        tabindex: index === current ? 0 : -1,
        "aria-rowindex": cell.row + 1,
        "aria-colindex": cell.col + 1,
      });
    });
    if (focused) this.focus();
  }

  focus(): void {
    this.element.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
  }

  #cellAt(index: number): Cell {
    const { top, left, cols } = this.#block;
    return { row: top + Math.floor(index / cols), col: left + (index % cols) };
  }
}
