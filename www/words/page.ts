import { en } from "./en/page";
import { zh } from "./zh/page";

export const PAGE_WORDS = { en, zh };
