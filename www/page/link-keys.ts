// The keys of the URL fragment. Links keep working for good, so a key is never renamed or removed.

import { languageOf, oneOf, READERS, readStep, refusal, WORDS } from "../element/kit";
import type { Language } from "../words/element";

interface Key<Value> {
  /** Left out of the link. */
  fallback: Value;
  /** Throws an error whose code names the cause. */
  read(text: string): Value;
}

const key = <Value>(fallback: NoInfer<Value>, read: (text: string) => Value): Key<Value> => ({
  fallback,
  read,
});
const choice = <Choice extends string>(first: Choice, ...others: Choice[]) =>
  key(first, oneOf(first, ...others));
const flag = (fallback: boolean) => key(fallback, (text) => oneOf("0", "1")(text || "1") === "1");

function readLanguage(text: string): Language {
  const language = languageOf(text);
  if (!language) throw refusal("unknown-choice", Object.keys(WORDS).join(", "));
  return language;
}

export const KEYS = {
  order: key(5, READERS.order),
  step: key(0, readStep),
  rule: key("siamese", (text) => READERS.rule(text).name),
  view: choice("watch", "practice", "why", "check"),
  lang: key(languageOf(navigator.language) ?? "en", readLanguage),
  theme: key("auto", READERS.theme),
  speed: key(1, READERS.speed),
  sums: flag(true),
  path: flag(false),
  list: flag(true),
  aside: choice("rule", "code"),
  present: flag(false),
  ask: choice("off", "every", "turns"),
  /** The question is on show, and the next press answers it. */
  asking: flag(false),
};

export type State = { [Name in keyof typeof KEYS]: (typeof KEYS)[Name]["fallback"] };

export const FALLBACKS = Object.fromEntries(
  Object.entries(KEYS).map(([name, key]) => [name, key.fallback]),
) as State;
