import { fragmentOf } from "../link";
import { state } from "../state";
import { button, copyButton } from "../widgets";
import { addressField, hosted } from "./address";
import { column, heading, note, output, row, say, type Tab } from "./fields";
import { downloadFile } from "./files";

/** The address bar leaves out a language that is the browser's own, but a reader's browser may differ. */
function fragment(): string {
  const keys = fragmentOf(state);
  return new URLSearchParams(keys).has("lang") ? keys : `${keys}${keys && "&"}lang=${state.lang}`;
}

/** A folder is taken to hold this page under the name that it has now. */
function pageAt(address: URL): string {
  const name = location.pathname.split("/").pop();
  return address.pathname.endsWith("/") ? new URL(`./${name}${address.search}`, address).href : address.href;
}

export function linkTab(): Tab {
  const address = addressField(() => say().pageAddress);
  const link = output(() => say().link, 2);
  const copy = copyButton(
    () => link.value,
    () => say().copyLink,
  );
  const element = column(
    heading(() => say().link),
    ...(hosted ? [] : [note(() => say().fromFile), address.element]),
    link,
    row(copy),
    heading(() => say().offline),
    note(() => say().offlineNote),
    row(
      button(
        () => say().downloadApp,
        () => downloadFile("siamese-square.html"),
      ),
    ),
  );
  const draw = () => {
    const typed = hosted ? null : address.read();
    const page = hosted ? location.href.split("#")[0] : typed && pageAt(typed);
    link.value = page ? `${page}#${fragment()}` : "";
    link.hidden = copy.hidden = !page;
  };
  return { element, draw };
}
