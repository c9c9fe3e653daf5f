import type { Step } from "../library/api";
import type { Walk } from "../library/walk";
import { clamp } from "./dom";
import { LARGEST_GRID } from "./scene/types";
import type { Moment } from "./scene/walk";

export interface Clock {
  now(): number;
  request(tick: () => void): number;
  cancel(frame: number): void;
  /** Whether the reader has asked for reduced motion. */
  still(): boolean;
}

export interface PlayerEvents {
  step(step: Step | null): void;
  complete(): void;
  draw(): void;
}

/** The part of a step's time spent travelling; the rest is a pause to take it in. */
const TRAVEL = 0.8;
/** Above this many steps a second, numbers appear without travelling. */
export const BLUR = 12;
/** A frame that owes more steps than this leaps over them. */
const MOST_PER_FRAME = 64;
const LOOP_REST_MS = 2000;
const LARGE_BOARD_SECONDS = 30;

/** How long a step lasts: a plain move takes one beat. */
export const beatsOf = (step?: Step | null) => (step?.kind === "wrap" || step?.kind === "drop" ? 2 : 1);

/** Steps a second at speed 1. */
export function normalPace({ order, cells }: Walk): number {
  return order > LARGEST_GRID ? cells / LARGE_BOARD_SECONDS : 1;
}

/** Time: which step is current, and how far its number has travelled. */
export class Player {
  step = 0;
  playing = false;
  speed = 1;
  loop = false;
  from = 0;
  to = Infinity;
  /** Asked before each step on or back, and may hold it: a teacher asks the class first. */
  gate = (_forward: boolean) => true;
  #current: Step | null = null;
  /** The step whose number is in the air. Going back, it is the one after the current step. */
  #moving: Step | null = null;
  #beats = 0;
  #rest = 0;
  #generator?: Iterator<Step, undefined>;
  #seen = true;
  #frame = 0;
  #then = 0;

  constructor(
    public walk: Walk,
    private readonly clock: Clock,
    private readonly on: PlayerEvents,
  ) {}

  /** Beats a second. A large board is stepped by hand at the pace of a small one. */
  get pace(): number {
    const pace = this.speed * normalPace(this.walk);
    return this.playing || this.walk.order <= LARGEST_GRID ? pace : Math.min(pace, 1);
  }

  get moment(): Moment {
    const moving = this.#moving;
    if (!moving) return { placed: this.step, step: this.#current, fraction: 1 };
    const part = this.#beats / beatsOf(moving) / TRAVEL;
    return { placed: this.step, step: moving, fraction: moving === this.#current ? part : 0.999 - part };
  }

  get #end(): number {
    return Math.min(this.to, this.walk.cells);
  }

  /** While nobody can see the board, time stands still and no frame is asked for. */
  set seen(seen: boolean) {
    this.#seen = seen;
    if (!seen) this.#dropGenerator();
    this.#schedule();
  }

  /** Changes the order or the rule, and keeps the step if it fits. */
  load(walk: Walk): void {
    this.walk = walk;
    this.#jump(Math.min(this.step, walk.cells));
    this.#changed();
  }

  play(): void {
    if (this.playing) return;
    this.playing = true;
    if (this.step < this.from || this.step >= this.#end) this.#jump(Math.min(this.from, this.#end));
    else if (this.#moving !== this.#current) this.#moving = null;
    // A reader who has pressed Play should not wait a beat for it.
    if (!this.#moving && !this.step) this.#beats = 1;
    else if (!this.#moving) this.#beats = beatsOf(this.#current) - 0.3;
    this.#changed();
  }

  pause(): void {
    this.playing = false;
    this.#rest = 0;
    this.#changed();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Stops, and goes to a step. */
  stopAt(step: number): void {
    this.pause();
    this.seek(step);
  }

  next(): void {
    this.playing = false;
    if (this.step < this.walk.cells && this.gate(true)) {
      this.#beats = 0;
      this.#advance();
      this.#completeIfAtEnd();
    }
    this.#changed();
  }

  previous(): void {
    this.playing = false;
    const undone = this.#current;
    if (this.gate(false) && undone) this.#jump(this.step - 1, undone);
    this.#changed();
  }

  seek(step: number): void {
    const before = this.step;
    this.#jump(clamp(step, 0, this.walk.cells));
    if (this.step !== before && !this.playing) this.#completeIfAtEnd();
    this.#changed();
  }

  #completeIfAtEnd(): void {
    if (this.step === this.#end || this.step === this.walk.cells) this.on.complete();
  }

  #dropGenerator(): void {
    this.#generator?.return?.();
    this.#generator = undefined;
  }

  #jump(step: number, undone: Step | null = null): void {
    const moved = step !== this.step;
    this.#dropGenerator();
    this.step = step;
    this.#current = step ? this.walk.stepAt(step) : null;
    this.#moving = undone;
    this.#beats = this.#rest = 0;
    if (moved) this.on.step(this.#current);
  }

  #advance(): void {
    this.#generator ??= this.walk.steps(this.step + 1);
    this.#current = this.#moving = this.#generator.next().value ?? null;
    this.step++;
    this.on.step(this.#current);
  }

  #tick(): void {
    const now = this.clock.now();
    const elapsed = now - this.#then;
    this.#then = now;
    this.#frame = 0;
    if (this.#rest) {
      this.#rest = Math.max(0, this.#rest - elapsed);
      if (!this.#rest) this.#jump(Math.min(this.from, this.#end));
    } else this.#beats += (elapsed * this.pace) / 1000;

    while (this.playing && !this.#rest && this.#beats >= beatsOf(this.#current)) {
      if (this.step >= this.#end) {
        this.playing = this.loop;
        this.#rest = this.loop ? LOOP_REST_MS : 0;
        this.on.complete();
        break;
      }
      this.playing = this.gate(true);
      if (!this.playing) break;
      this.#beats -= beatsOf(this.#current);
      if (this.#beats > MOST_PER_FRAME) {
        this.#dropGenerator();
        this.step = Math.min(this.step + Math.floor(this.#beats), this.#end - 1);
        this.#beats = 0;
      }
      this.#advance();
    }
    this.#changed(now);
  }

  #changed(now?: number): void {
    const landed = this.#beats >= beatsOf(this.#moving) * TRAVEL;
    if (landed || !this.#seen || this.pace > BLUR || this.clock.still()) this.#moving = null;
    this.#schedule(now);
    this.on.draw();
  }

  /** Keeps exactly one frame pending while something moves, and none otherwise. */
  #schedule(now?: number): void {
    if (!this.#seen || !(this.playing || this.#moving)) {
      this.clock.cancel(this.#frame);
      this.#frame = 0;
    } else if (!this.#frame) {
      this.#then = now ?? this.clock.now();
      this.#frame = this.clock.request(() => this.#tick());
    }
  }
}
