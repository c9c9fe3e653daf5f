import { en } from "../../words/en/check";
import { zh } from "../../words/zh/check";
import { spoken } from "../state";

export const say = spoken({ en, zh });
