import { en } from "./en/code";
import { zh } from "./zh/code";

export type CodeWords = typeof en;
export const CODE_WORDS = { en, zh };
