// Present mode: the board and the caption fill the screen, and a clicker drives them.

import { h, set } from "../element/kit";
import { openSettings } from "./settings";
import { state, update, watch, words } from "./state";
import { showView } from "./views";
import { button } from "./widgets";

function fillScreen(): void {
  // Where full screen is refused, as on an iPhone, the layout alone will do.
  if (!document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
}

export function present(on: boolean): void {
  if (on && state.view !== "practice" && state.view !== "why") showView("watch");
  update({ present: on });
  if (on) fillScreen();
  document.querySelector("main")?.focus();
}

/** Starts following the state, and returns the few buttons that stay on screen. */
export function presenter(): HTMLElement {
  watch(["present"], () => {
    set(document.body, { "data-present": state.present });
    if (!state.present && document.fullscreenElement) document.exitFullscreen();
  });
  // A reload leaves full screen, and only a key press may ask for it again.
  addEventListener(
    "keydown",
    ({ key }) => state.present && !/^(Escape|F\d+|p)$/i.test(key) && fillScreen(),
    true,
  );
  return h(
    "footer",
    { class: "presenter tabs" },
    button(() => words().settings, openSettings, "tab"),
    button(
      () => words().leave,
      () => present(false),
      "tab",
    ),
  );
}
