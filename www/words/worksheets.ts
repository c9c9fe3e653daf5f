import { en } from "./en/worksheets";
import { zh } from "./zh/worksheets";

export const WORKSHEET_WORDS = { en, zh };
