import { refusal } from "../library/errors";
import { type Problem, READERS, type Settings } from "./attributes";
import { LARGEST_GRID } from "./scene/types";

/** Each attribute's value when it is absent. The board's last step is as far as any range goes. */
export const DEFAULTS = {
  order: 5,
  rule: "siamese",
  mode: "watch",
  speed: 1,
  from: 0,
  to: 65535 ** 2,
  controls: "full",
  theme: "auto",
};

/** An element's attributes as values. One that is refused keeps its value in `last`, or else its default. */
export function readSettings(element: Element, last?: Settings): [Settings, Problem[]] {
  const problems: Problem[] = [];
  const refuse = (name: string, error: unknown) =>
    problems.push({ name, text: `${element.getAttribute(name)}`, error });
  const entries = (Object.keys(READERS) as (keyof Settings)[]).map((name) => {
    const fallback = `${DEFAULTS[name]}`;
    try {
      return [name, READERS[name](element.getAttribute(name) ?? fallback)];
    } catch (error) {
      refuse(name, error);
      return [name, last?.[name] ?? READERS[name](fallback)];
    }
  });
  const settings = Object.fromEntries(entries) as Settings;
  if (settings.from >= settings.order ** 2) {
    refuse("from", refusal("empty-range"));
    settings.from = 0;
  }
  if (settings.to <= settings.from) {
    refuse("to", refusal("empty-range"));
    settings.to = DEFAULTS.to;
  }
  if (settings.mode === "practice" && settings.order > LARGEST_GRID) {
    refuse("order", refusal("too-large-to-practise"));
    settings.mode = "watch";
  }
  return [settings, problems];
}
