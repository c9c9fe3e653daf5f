import type { Side } from "../../element/scene/types";
import type { RuleName } from "../../library/api";

const opposite = { top: "bottom", bottom: "top", left: "right", right: "left" };

export const en = {
  title: "Siamese square",
  /** This language's name for itself. */
  language: "English",
  tag: "en",
  nav: "Views",
  views: { watch: "Watch", practice: "Practise", why: "Why it works", check: "Check" },
  order: "Order",
  smaller: "Smaller order",
  larger: "Larger order",
  useOrder: (order: number) => `Use order ${order}`,
  seeWhy: "See why",
  tooLarge: (order: number, limit: number) =>
    `Order ${order} is too large for this, which goes up to order ${limit}.`,
  close: "Close",
  copy: "Copy",
  copied: "Copied",
  copyFailed: "Could not copy",
  badLink: (key: string, text: string, cause: string) => `The link says ${key}=${text}. ${cause}`,
  unknownKey: (key: string) =>
    `The link has a key that this page does not know: “${key}”. Keys look like order=7&step=12.`,
  repeatedKey: (key: string) => `The link gives “${key}” more than once.`,
  noWasm: "This page needs WebAssembly, which this browser lacks or has switched off.",

  rule: "Rule",
  rules: {
    siamese: "Siamese",
    "up-left": "Up-left",
    "down-right": "Down-right",
    "down-left": "Down-left",
    "right-middle": "Right middle",
    "yang-hui": "Yang Hui",
    bachet: "Bachet",
    knight: "Knight’s move",
  } satisfies Record<RuleName, string>,
  asides: { rule: "The rule", code: "As code" },
  ruleLines: {
    start: (spot: string) => `Put 1 ${spot}`,
    move: (place: string) => `Go ${place} the last number`,
    wrap: (side: Side) => `Off the ${side}? Come in at the ${opposite[side]}`,
    drop: (place: string) => `Taken? Go ${place} the last number instead`,
  },
  willReach: (sum: string) => `Every row, column and diagonal will reach *${sum}*.`,
  /** Shown under the Siamese rule, a paragraph each. */
  lore: [] as string[],
  showRule: "Show the rule",
  howToPractise:
    "Choose the cell for each number. By keyboard, Tab to the board, then use the arrows and Enter.",

  share: "Share",
  present: "Present",
  leave: "Exit",
  settings: "Settings",
  shown: { sums: "Show the sums", path: "Show the path", list: "Show the rule list" },
  askFirst: "Ask first",
  asks: { off: "Never", every: "Before every number", turns: "Before wraps and drops" },
  theme: "Theme",
  themes: { auto: "As the system", light: "Light", dark: "Dark" },
  keys: "Keys",
  keyList: [
    ["Space", "Play or pause"],
    ["→, Page Down", "Next number"],
    ["←, Page Up", "Go back"],
    ["Home, End", "Empty board, full board"],
    ["+, −, 0", "Zoom in, zoom out, whole board"],
    ["P", "Present, or exit"],
    ["Esc", "Leave full screen; again, exit"],
    ["A", "Ask first: never, always, wraps and drops"],
    ["S, T, R", "Show or hide the sums, the path, the rule list"],
    ["Tab, arrows, Enter", "Reach the board, walk its cells, choose one"],
    ["?", "This list"],
  ],
};
