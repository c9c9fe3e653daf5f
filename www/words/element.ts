// The element's words. English sets the type, so a key missing from another language does not compile.

import { en } from "./en/element";
import { zh } from "./zh/element";

export type Words = typeof en;
export type Spot = keyof Words["spots"];

export const WORDS = { en, zh };
export type Language = keyof typeof WORDS;

/** Our language for a tag such as `zh-CN`, if we speak it. */
export function languageOf(tag: string): Language | undefined {
  return (Object.keys(WORDS) as Language[]).find(
    (language) => tag.trim().toLowerCase().split(/[-_]/)[0] === language,
  );
}
