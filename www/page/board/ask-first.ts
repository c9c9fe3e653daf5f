// "Ask first": one press puts the question, and the next press, or the right cell, answers it.

import type { Figure } from "../../element/figure";
import { crossedOut } from "../../element/kit";
import type { Frame } from "../../element/mode";
import type { Cell } from "../../library/api";
import { boardWords, state, update, watch } from "../state";

let wrong: Cell | undefined;

export function askFirst(figure: Figure): void {
  const { player, mode } = figure;
  player.gate = (forward) => {
    if (state.asking) {
      update({ asking: false });
      return forward;
    }
    if (!forward || state.ask === "off") return true;
    const { kind } = player.walk.stepAt(player.step + 1);
    update({ asking: state.ask === "every" || kind === "wrap" || kind === "drop" });
    return !state.asking;
  };
  const explain = mode.choose.bind(mode);
  mode.choose = (cell) => {
    if (!state.asking || player.step === player.walk.cells) explain(cell);
    else if (player.walk.judge(player.step + 1, cell) === "right") player.next();
    else {
      wrong = cell;
      figure.draw();
    }
  };
  watch(["asking", "step", "order", "rule"], () => {
    wrong = undefined;
  });
}

/** The last move's arrows would look like part of the answer, so only the path stays. */
export function showQuestion(frame: Frame, number: number): void {
  const { leads, ask } = boardWords();
  const path = frame.scene.marks.filter(({ shape }) => shape === "lines");
  frame.caption = { lead: wrong ? leads.wrong : "", paint: "drop", text: ask(number) };
  frame.scene.marks = [...path, ...(wrong ? crossedOut(wrong) : [])];
}
