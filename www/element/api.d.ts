// The element's public types. Importing `siamese-square/element` defines <magic-square>.

import type { RuleName, Step } from "../library/api";

export interface MagicSquareEventMap extends HTMLElementEventMap {
  /** The step has changed. `detail` is null at step 0. */
  step: CustomEvent<Step | null>;
  /** The board is full, or the range has been played. */
  complete: CustomEvent<null>;
}

export interface MagicSquareElement extends HTMLElement {
  order: number;
  /** The current step. It is never written back to the attribute. */
  step: number;
  rule: RuleName;
  mode: "watch" | "practice";
  /** Multiplies the normal pace. */
  speed: number;
  autoplay: boolean;
  loop: boolean;
  /** The first step of the range played. */
  from: number;
  /** The last step of the range played. */
  to: number;
  controls: "full" | "minimal" | "none";
  theme: "auto" | "light" | "dark";
  /** `en` or `zh`. Without it, the language of the page round the element. */
  lang: string;
  /** Rejected if wasm cannot start. */
  readonly ready: Promise<void>;
  play(): void;
  pause(): void;
  next(): void;
  previous(): void;
  /** Goes to step `k`, or to the nearer end of the walk. Throws unless `k` is a whole number. */
  seek(k: number): void;
  addEventListener<Type extends keyof MagicSquareEventMap>(
    type: Type,
    listener: (this: MagicSquareElement, event: MagicSquareEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "magic-square": MagicSquareElement;
  }
}
