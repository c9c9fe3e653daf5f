import { en } from "./en/why";
import { zh } from "./zh/why";

export const WHY_WORDS = { en, zh };
