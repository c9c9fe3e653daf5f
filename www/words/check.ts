import { en } from "./en/check";
import { zh } from "./zh/check";

export const CHECK_WORDS = { en, zh };
