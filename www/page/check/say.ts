import { CHECK_WORDS } from "../../words/check";
import { spoken } from "../state";

export const say = spoken(CHECK_WORDS);
