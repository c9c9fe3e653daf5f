import { causeOf, h, READERS, set, WORDS } from "../element/kit";
import type { Language } from "../words/element";
import { PAGE_WORDS } from "../words/page";
import { fragmentOf } from "./link";
import type { State } from "./link-keys";
import { dismiss, notify, orderOffers } from "./notice";
import { present } from "./present";
import { openSettings } from "./settings";
import { openShare } from "./share/panel";
import { boardWords, chooseOrder, state, text, update, watch, words } from "./state";
import { showView } from "./views";
import { button, named } from "./widgets";

/** The worksheets are reached through Share. */
type Tab = Exclude<State["view"], "worksheets">;

function viewLink(view: Tab): HTMLElement {
  const click = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    showView(view);
  };
  const link = h(
    "a",
    { class: "tab", click },
    text(() => words().views[view]),
  );
  watch(["view", "order", "rule"], () =>
    set(link, {
      href: `#${fragmentOf({ ...state, view, step: 0 })}`,
      "aria-current": state.view === view && "page",
    }),
  );
  return link;
}

function orderPicker(): HTMLElement {
  const field = h("input", { id: "order", inputmode: "numeric", autocomplete: "off" });
  const show = () => {
    field.value = `${state.order}`;
    set(field, { "aria-invalid": false });
  };
  const take = (typed: string): boolean => {
    try {
      chooseOrder(READERS.order(typed));
      dismiss();
      show();
      return true;
    } catch (error) {
      const problem = { name: "order", text: typed, error };
      notify(() => causeOf(problem, 0, boardWords()), orderOffers(problem));
      set(field, { "aria-invalid": typed === field.value });
      return false;
    }
  };
  set(field, {
    // Leaving the field for one of the message's buttons must not rebuild that button under the pointer.
    change: () => field.hasAttribute("aria-invalid") || take(field.value),
    input: () => set(field, { "aria-invalid": false }),
    focus: () => field.select(),
    // Once the order is in, the keys should drive the board again.
    keydown: ({ key }: KeyboardEvent) =>
      key === "Enter" && take(field.value) && document.querySelector("main")?.focus(),
  });
  watch(["order", "view", "walk"], show);
  const nudge = (sign: string, by: number, name: () => string) =>
    named(h("button", { click: () => take(`${state.order + by}`) }, sign), name);
  return h(
    "div",
    { class: "order" },
    h(
      "label",
      { for: "order" },
      text(() => words().order),
    ),
    h(
      "div",
      {},
      nudge("−", -2, () => words().smaller),
      field,
      nudge("+", 2, () => words().larger),
    ),
  );
}

function languageButtons(): HTMLElement[] {
  return (Object.keys(WORDS) as Language[]).map((lang) => {
    const { language, tag } = PAGE_WORDS[lang];
    const click = () => {
      update({ lang });
      document.querySelector<HTMLElement>(".actions [lang]:not([hidden])")?.focus();
    };
    const choice = h("button", { class: "tab", lang: tag, click }, language);
    watch([], () => set(choice, { hidden: state.lang === lang }));
    return choice;
  });
}

export function header(): HTMLElement {
  const views = Object.keys(words().views) as Tab[];
  return h(
    "header",
    {},
    h(
      "h1",
      {},
      text(() => words().title),
    ),
    named(h("nav", { class: "tabs" }, ...views.map(viewLink)), () => words().nav),
    orderPicker(),
    h(
      "div",
      { class: "actions tabs" },
      button(() => words().share, openShare, "tab"),
      button(
        () => words().present,
        () => present(true),
        "tab",
      ),
      button(() => words().settings, openSettings, "tab"),
      ...languageButtons(),
    ),
  );
}
