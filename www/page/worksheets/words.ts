import { WORKSHEET_WORDS } from "../../words/worksheets";
import { spoken } from "../state";

export const say = spoken(WORKSHEET_WORDS);
