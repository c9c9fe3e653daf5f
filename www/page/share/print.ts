import { state, update } from "../state";
import { showView } from "../views";
import { button } from "../widgets";
import { ORDERS } from "../worksheets/choices";
import { column, note, row, say, type Tab } from "./fields";

/** Opens the worksheets at the order on screen, and on the paper of the reader's country. */
function openWorksheets(): void {
  if (state.view !== "worksheets") {
    showView("worksheets");
    if (ORDERS.includes(`${state.order}`) && !state.orders.includes(","))
      update({ orders: `${state.order}` });
    if (/-(US|CA|MX|PH)$/.test(navigator.language)) update({ paper: "letter" });
  }
  document.querySelector("main")?.focus();
}

/** The way to the worksheets, which need the whole window. */
export function printTab(): Tab {
  const go = () => {
    element.closest("dialog")?.close();
    openWorksheets();
  };
  const element = column(
    note(() => say().worksheetsNote),
    row(button(() => say().makeWorksheets, go, "main")),
  );
  return { element, draw() {} };
}
