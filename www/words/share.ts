import { en } from "./en/share";
import { zh } from "./zh/share";

export const SHARE_WORDS = { en, zh };
