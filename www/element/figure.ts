import type { Step } from "../library/api";
import type { Walk } from "../library/walk";
import { WORDS } from "../words/element";
import { describe, type Problem } from "./attributes";
import { Board } from "./board/board";
import { h, rich, set, write } from "./dom";
import type { Frame, Host, Mode } from "./mode";
import { type Clock, Player } from "./player";
import { Practice } from "./practice";
import { type Stage, stageOf } from "./scene/walk";
import { Watch } from "./watch";

export interface FigureEvents {
  step(step: Step | null): void;
  complete(): void;
  speed(speed: number): void;
}

/** The boxes of a figure. They are laid out before wasm starts, so that its space is reserved. */
export function figureParts() {
  const stage = h("div", { class: "stage" }, h("slot"));
  const caption = h("p", { class: "caption", role: "status" });
  const controls = h("div", { class: "controls" });
  const root = h("div", { class: "figure", role: "group", tabindex: 0 }, stage, caption, controls);
  return { root, stage, caption, controls };
}

const browserClock: Clock = {
  now: () => performance.now(),
  request: (tick) => requestAnimationFrame(tick),
  cancel: (frame) => cancelAnimationFrame(frame),
  still: () => matchMedia("(prefers-reduced-motion:reduce)").matches,
};

/** Long numbers are easier to read in threes. */
const grouped = (text: string) => text.replace(/\d{6,}/g, (digits) => Number(digits).toLocaleString("en"));

/** A board, its caption and its controls, driven by a player in one of two modes. */
export class Figure implements Host {
  readonly player: Player;
  readonly board: Board;
  stage: Stage;
  mode: Mode;
  words = WORDS.en;
  /** Attributes that were refused. */
  problems: Problem[] = [];
  /** Lets the app's page see, and change, each frame before it is shown. */
  decorate = (frame: Frame) => frame;
  readonly setSpeed: (speed: number) => void;
  readonly #readout = h("p", { class: "readout" });
  readonly #alert = h("p", { class: "alert", role: "alert" });
  #typed?: Problem;
  #said = "";

  constructor(
    readonly parts: ReturnType<typeof figureParts>,
    walk: Walk,
    on: FigureEvents,
  ) {
    this.setSpeed = on.speed;
    this.stage = stageOf(walk);
    this.player = new Player(walk, browserClock, {
      step: (step) => {
        this.#typed = undefined;
        this.mode.stepped();
        on.step(step);
      },
      complete: on.complete,
      draw: () => this.draw(),
    });
    this.board = new Board({
      choose: (cell) => this.mode.choose(cell),
      point: (point) => this.mode.point?.(point),
    });
    this.board.element.append(this.#readout);
    this.mode = new Watch(this);
    parts.stage.replaceChildren(this.board.element);
    parts.controls.replaceChildren(this.mode.controls);
  }

  get practising(): boolean {
    return this.mode instanceof Practice;
  }

  /** Changes the walk or the mode. Practice starts its score afresh on either. */
  load(walk: Walk, practise: boolean): void {
    const old = this.stage.walk;
    if (walk.order !== old.order || walk.rule !== old.rule) this.stage = stageOf(walk);
    else if (practise === this.practising) return;
    if (practise || this.practising) {
      this.mode = practise ? new Practice(this) : new Watch(this);
      this.parts.controls.replaceChildren(this.mode.controls);
      this.player.playing = false;
    }
    this.mode.stepped();
    this.player.load(walk);
  }

  focusBoard(): void {
    this.board.focus();
  }

  refuse(problem: Problem): void {
    this.#typed = problem;
    this.draw();
  }

  draw(): void {
    const { player, words, parts } = this;
    const { scene, caption, readout = "" } = this.decorate(this.mode.frame());
    // A screen reader is told of a step only when it has time to read it out.
    set(parts.caption, {
      "aria-live": player.playing && (player.pace > 1 || player.loop) ? "off" : "polite",
    });
    const said = caption.lead + caption.text + readout;
    if (said !== this.#said) {
      this.#said = said;
      const lead = h("b", {}, caption.lead);
      lead.style.color = `var(--${caption.paint})`;
      parts.caption.replaceChildren(lead, " ", ...rich(grouped(caption.text)));
      set(this.#readout, { hidden: !readout }).replaceChildren(...rich(grouped(readout)));
    }
    const problems = [...this.problems, ...(this.#typed ? [this.#typed] : [])];
    write(this.#alert, problems.map((problem) => describe(problem, player.walk.cells, words)).join("\n"));
    if (!problems.length) this.#alert.remove();
    else if (!this.#alert.parentNode) parts.stage.append(this.#alert);
    this.board.draw(scene, words);
  }
}
