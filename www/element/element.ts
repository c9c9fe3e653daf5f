import { refusal } from "../library/errors";
import { Walk } from "../library/walk";
import { startWasm } from "../library/wasm";
import { type Language, languageOf, WORDS } from "../words/element";
import { type Problem, readNumber, readStep, type Settings } from "./attributes";
import { h, set, sheet, write } from "./dom";
import { Figure, figureParts } from "./figure";
import { handleKey, keepRelease } from "./keys";
import { paletteCss } from "./palette";
import { DEFAULTS, readSettings } from "./settings";
import css from "./style.css";

const FLAGS = ["autoplay", "loop"];
const PROPERTIES = [...Object.keys(DEFAULTS), ...FLAGS, "step"];

/** The figure behind each element, once wasm has started. */
export const figures = new WeakMap<Element, Figure>();

let styles: CSSStyleSheet | undefined;

/** The board's and the controls' styles, shared by every shadow root. */
export function elementStyles(): CSSStyleSheet {
  styles ??= sheet(css + paletteCss(".figure"));
  return styles;
}

function inheritedLanguage(element: Element | undefined): Language {
  const marked = element?.closest("[lang]");
  if (marked) return languageOf(marked.getAttribute("lang") ?? "") ?? "en";
  return element ? inheritedLanguage((element.getRootNode() as ShadowRoot).host) : "en";
}

/** Makes the class only when called, because a server has no HTMLElement. api.d.ts documents it. */
export function elementClass(): CustomElementConstructor {
  class MagicSquare extends HTMLElement {
    static observedAttributes = [...PROPERTIES, "lang"];

    declare readonly order: number;
    declare readonly from: number;
    readonly ready: Promise<void>;
    readonly #parts = figureParts();
    #figure?: Figure;
    #settings?: Settings;
    #badStep?: Problem;
    /** Says why there is no figure, if wasm could not start. */
    #excuse?: Element;
    /** What a script asked for before wasm started. */
    readonly #early: { step?: number; playing?: boolean } = {};
    #onScreen = true;
    readonly #sightings = new IntersectionObserver((entries) => {
      this.#onScreen = !!entries.pop()?.isIntersecting;
      this.#watch();
    });
    readonly #languageChanges = new MutationObserver(() => this.#update());

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open", delegatesFocus: true });
      const { root, stage } = this.#parts;
      shadow.adoptedStyleSheets = [elementStyles()];
      const keydown = (event: KeyboardEvent) => this.#figure && handleKey(this.#figure, event);
      shadow.append(set(root, { keydown, keyup: keepRelease }));
      this.ready = startWasm().then(() => this.#start());
      this.ready.catch(() => {
        set(root, { "data-failed": true });
        this.#excuse = stage.appendChild(h("p", { role: "alert" }));
        this.#update();
      });
    }

    get step(): number {
      const early = this.#early.step ?? readNumber(this.getAttribute("step") ?? `${this.from}`);
      return this.#figure?.player.step ?? (Math.min(early, this.order ** 2) || 0);
    }

    set step(step: number) {
      this.seek(step);
    }

    play(): void {
      this.#early.playing = true;
      if (!this.#figure?.practising) this.#figure?.player.play();
    }

    pause(): void {
      this.#early.playing = false;
      this.#figure?.player.pause();
    }

    next(): void {
      if (this.#figure) this.#figure.player.next();
      else this.#stepEarly(1);
    }

    previous(): void {
      if (this.#figure) this.#figure.player.previous();
      else this.#stepEarly(-1);
    }

    seek(k: number): void {
      // Frameworks hand properties over as text.
      const step = typeof k === "string" ? readNumber(k) : k;
      if (!Number.isInteger(step)) throw refusal("step-out-of-range", "the step must be a whole number");
      this.#early.step = Math.max(0, step);
      this.#figure?.player.seek(step);
    }

    connectedCallback(): void {
      this.#sightings.observe(this);
      this.#languageChanges.observe(document, { subtree: true, attributeFilter: ["lang"] });
      document.addEventListener("visibilitychange", this.#watch);
      this.#watch();
      this.#update();
      // A property set before the upgrade hides the accessor of the same name.
      for (const name of PROPERTIES.filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
    }

    disconnectedCallback(): void {
      this.#sightings.disconnect();
      this.#languageChanges.disconnect();
      document.removeEventListener("visibilitychange", this.#watch);
      this.#watch();
    }

    attributeChangedCallback(name: string, _: unknown, text: string | null): void {
      if (name === "step") this.#early.step = undefined;
      this.#update();
      // A step that was past the end may fit a new order, and an empty board starts where its range does.
      const unsettled =
        name === "order" ? this.#badStep : name === "from" && !this.step && !this.hasAttribute("step");
      if (name === "step" || unsettled) this.#readStep();
      if (name === "autoplay" && this.#figure) text === null ? this.pause() : this.play();
    }

    readonly #watch = () => {
      if (!this.#figure) return;
      this.#figure.board.connected = this.isConnected;
      this.#figure.player.seen = this.isConnected && this.#onScreen && !document.hidden;
    };

    #stepEarly(by: number): void {
      this.pause();
      this.seek(this.step + by);
    }

    #start(): void {
      const [{ order, rule }] = readSettings(this);
      let started = false;
      const emit = (type: string, detail?: unknown) =>
        started && this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
      const figure = new Figure(this.#parts, new Walk(order, rule), {
        step: (step) => emit("step", step),
        complete: () => emit("complete"),
        speed: (speed) => set(this, { speed }),
      });
      this.#figure = figure;
      figures.set(this, figure);
      this.#watch();
      this.#update();
      const { step, playing = this.hasAttribute("autoplay") } = this.#early;
      if (step === undefined) this.#readStep();
      else figure.player.seek(step);
      started = true;
      if (playing) this.play();
    }

    #update(): void {
      const [figure, language] = [this.#figure, inheritedLanguage(this)];
      const chosen = (name: "theme" | "controls") =>
        this.#settings?.[name] ?? this.getAttribute(name) ?? DEFAULTS[name];
      if (figure) {
        const [settings, problems] = readSettings(this, this.#settings);
        const { order, rule, mode, speed, from, to } = settings;
        this.#settings = settings;
        Object.assign(figure.player, { speed, from, to, loop: this.hasAttribute("loop") });
        figure.words = WORDS[language];
        figure.problems = this.#badStep ? [...problems, this.#badStep] : problems;
        figure.load(new Walk(order, rule), mode === "practice");
      }
      set(this.#parts.root, {
        lang: language,
        "aria-label": WORDS[language].name,
        "data-theme": chosen("theme"),
        "data-controls": chosen("controls"),
      });
      if (this.#excuse) write(this.#excuse, WORDS[language].noWasm);
      figure?.draw();
    }

    #readStep(): void {
      const player = this.#figure?.player;
      if (!player) return;
      const text = this.getAttribute("step") ?? `${player.from}`;
      try {
        player.seek(readStep(text, player.walk.cells));
        this.#badStep = undefined;
      } catch (error) {
        this.#badStep = { name: "step", text, error };
      }
      this.#update();
    }

    static {
      for (const name of FLAGS) {
        Object.defineProperty(MagicSquare.prototype, name, {
          get(this: MagicSquare) {
            return this.hasAttribute(name);
          },
          set(this: MagicSquare, on: unknown) {
            this.toggleAttribute(name, !!on || on === "");
          },
        });
      }
      for (const [name, fallback] of Object.entries(DEFAULTS)) {
        Object.defineProperty(MagicSquare.prototype, name, {
          get(this: MagicSquare) {
            const settings = this.#settings;
            const text = this.getAttribute(name) ?? `${fallback}`;
            const early = typeof fallback === "number" ? readNumber(text) : text;
            const value = settings ? Reflect.get(settings, name) : early;
            // A rule is known by its name.
            return name === "to" ? Math.min(value, this.order ** 2) : (value.name ?? value);
          },
          set(this: MagicSquare, value?: string | number) {
            set(this, { [name]: value ?? undefined });
          },
        });
      }
    }
  }
  return MagicSquare;
}
