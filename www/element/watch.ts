import type { Cell } from "../library/api";
import type { Frame, Host, Mode } from "./mode";
import { BLUR } from "./player";
import { type Caption, endCaption, landmarkRings, stepCaption } from "./scene/caption";
import { lineMarks } from "./scene/sums";
import { beyond } from "./scene/types";
import { walkScene } from "./scene/walk";
import { Transport } from "./transport";

/** The walk plays; the reader steps, scrubs, and asks about cells and sums. */
export class Watch implements Mode {
  readonly controls: HTMLElement;
  readonly #transport: Transport;
  /** A number that the reader chose, to see how it got there. */
  #asked = 0;
  #point: Cell | null = null;

  constructor(private readonly host: Host) {
    this.#transport = new Transport(host);
    this.controls = this.#transport.element;
  }

  stepped(): void {
    this.#asked = 0;
    // A finger never leaves, so its last touch would hold the readout for good.
    if (this.host.player.playing) this.#point = null;
  }

  choose(cell: Cell): void {
    const { player } = this.host;
    const number = player.walk.valueAt(cell);
    this.#asked = number <= player.step && number !== this.#asked ? number : 0;
    if (this.#asked) player.pause();
    else this.host.draw();
  }

  point(point: Cell | null): void {
    this.#point = point;
    this.host.draw();
  }

  frame(): Frame {
    const { player, stage, words } = this.host;
    const { walk, step } = player;
    this.#transport.draw();
    const asked = this.#asked && walk.stepAt(this.#asked);
    const moment = asked ? { placed: step, step: asked, fraction: 1 } : player.moment;
    const scene = walkScene(stage, moment, words);
    let caption: Caption = stepCaption(walk, asked || (step ? walk.stepAt(step) : null), words);

    if (step === walk.cells && !asked) {
      caption = endCaption(walk, words);
      if (moment.fraction === 1) scene.marks = landmarkRings(walk);
    } else if (player.playing && player.pace > BLUR) {
      caption = { lead: "", paint: "ink", text: words.racing(step, walk.cells) };
    }

    const line = (this.#point && stage.sums?.lineAt(this.#point)) ?? -1;
    if (line >= 0) scene.marks.push(...lineMarks(line, walk.order, "move"));
    return { scene, caption, readout: scene.heat && this.#readout(moment.step ?? walk.stepAt(1)) };
  }

  /** A large board has no room for its sums, so it tells those of one cell. */
  #readout(current: Cell): string {
    const { walk, step } = this.host.player;
    const pointed = this.#point && { row: Math.round(this.#point.row), col: Math.round(this.#point.col) };
    const { row, col } = pointed && !beyond(pointed, walk.order).length ? pointed : current;
    const number = walk.valueAt({ row, col });
    const sums = [walk.lineSum(row, step), walk.lineSum(walk.order + col, step)] as const;
    return this.host.words.cell(row + 1, col + 1, number <= step && number, ...sums);
  }
}
