import type { Side } from "../../element/scene/types";
import type { Offset } from "../../library/rules";

const opposite = { top: "bottom", bottom: "top", left: "right", right: "left" };
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const count = (cells: number) => (cells * cells > 1 ? "two" : "one");
const farSides = (sides: Side[]) => `the ${sides.map((side) => opposite[side]).join(" ")}`;

/** `k` is the number being placed; `move` and `drop` come from `place`. */
export const en = {
  name: "Magic square",
  board: (order: number) => `${order} by ${order} board`,
  sums: (rows: number[], columns: number[], diagonals: number[]) =>
    `Row sums ${rows.join(", ")}. Column sums ${columns.join(", ")}. Diagonal sums ${diagonals.join(", ")}.`,
  cell: (row: number, col: number, number: number | false, rowSum: number, colSum: number) =>
    `Row ${row}, column ${col}: *${number || "empty"}*. Row sum ${rowSum}, column sum ${colSum}.`,

  /** Stands before a number: "up-right of" 5. */
  place({ rows, cols }: Offset): string {
    const [down, across] = [rows < 0 ? "up" : "down", cols < 0 ? "left" : "right"];
    const near = rows * rows < 2 && cols * cols < 2;
    if (rows && cols)
      return near ? `${down}-${across} of` : `${count(rows)} ${down} and ${count(cols)} ${across} of`;
    return (near ? "" : "two cells ") + (cols ? `${across} of` : rows < 0 ? "above" : "below");
  },
  spots: {
    top: "in the middle of the top row",
    bottom: "in the middle of the bottom row",
    right: "in the middle of the right column",
    belowCentre: "just below the centre",
    rightOfCentre: "just right of the centre",
  },

  leads: {
    ready: "Ready.",
    start: "Start.",
    move: "Move.",
    wrap: "Wrap.",
    drop: "Drop.",
    done: "Done.",
    wrong: "Not there.",
    hint: "Hint.",
    turn: "Your turn.",
    right: "Yes.",
  },
  ready: (last: number) => `The numbers up to ${last} will fill this square, one at a time.`,
  start: (spot: string) => `*1* goes ${spot}.`,
  move: (k: number, move: string) => `*${k}* goes ${move} ${k - 1}.`,
  wrap: (k: number, move: string, sides: Side[]) =>
    `${capital(move)} ${k - 1} is off the ${sides.join(" ")}, so *${k}* comes in from ${farSides(sides)}` +
    `${sides[1] ? "" : sides[0] === "top" || sides[0] === "bottom" ? " of that column" : " of that row"}.`,
  drop: (k: number, move: string, drop: string, blocker: number, aimSides: Side[], dropSides: Side[]) =>
    `${capital(move)} ${k - 1} ${aimSides[0] ? "wraps to a cell" : "is"} taken by ${blocker}, so *${k}* goes ` +
    `${drop} ${k - 1}${dropSides[0] ? `, wrapping to ${farSides(dropSides)}` : ""}.`,
  done: (sum: number, median: number, last: number, siamese: boolean) =>
    `Every line adds up to *${sum}*; ${median} is in the centre, ` +
    (siamese ? `1 top middle, and ${last} bottom middle with 2 to its right.` : `and ${last} is opposite 1.`),
  alone: "A single *1* is already a magic square.",
  racing: (k: number, last: number) => `*${k}* of ${last} numbers are in place.`,

  ask: (k: number) => `Where does *${k}* go?`,
  hints: {
    rule: (k: number, move: string, drop: string) =>
      `*${k}* goes ${move} ${k - 1}, wrapping at an edge; if that cell is taken, it goes ${drop} ${k - 1}.`,
    arrow: (k: number) => `Follow the arrow from ${k - 1}.`,
    cell: (k: number) => `*${k}* goes in the ringed cell.`,
  },
  mistakes: (k: number, move: string, drop: string, blocker: number, chosen: number) => ({
    corner: `${capital(move)} ${k - 1} is off the corner and wraps to a cell taken by ${blocker}, so *${k}* must drop.`,
    blocked: `That is ${move} ${k - 1}, but it is taken by ${blocker}, so *${k}* must drop.`,
    filled: `That cell is taken by ${chosen}, and *${k}* needs an empty one.`,
    "drop-from-blocked": `That is ${drop} ${blocker}, which is only in the way; *${k}* drops from the last number, ${k - 1}.`,
    "needless-drop": `The cell ${move} ${k - 1} is free, wrapping if need be, so *${k}* does not drop.`,
    "wrap-column": `That is the right row; now let *${k}* step off the board first, and keep that column.`,
    "wrap-row": `That is the right column; now let *${k}* step off the board first, and keep that row.`,
    diagonal: `That is the wrong diagonal; *${k}* first tries the cell ${move} ${k - 1}.`,
    elsewhere: `*${k}* first tries the cell ${move} ${k - 1}.`,
  }),
  kinds: { move: "moves", wrap: "wraps", drop: "drops" },
  score: (kind: string, right: number, asked: number) => `${kind} *${right} of ${asked}*`,
  scores: (scores: string[]) => `Right first time: ${scores.join(", ")}.`,
  drill: (kind: string) => `Drill ${kind}`,

  buttons: {
    restart: "Restart",
    back: "‹ Back",
    play: "Play",
    pause: "Pause",
    next: "Next ›",
    undo: "Undo",
    hint: "Hint",
  },
  labels: { step: "Step", goTo: "Go to number", speed: "Speed" },
  perSecond: (steps: number) => `${steps}/s`,
  /** The text of each button, and a name where that is a sign. */
  zoom: { zoomOut: ["−", "Zoom out"], zoomIn: ["+", "Zoom in"], whole: ["Fit"], follow: ["Follow"] },

  causes: (value: number, limit: number, choices: string): Record<string, string> => ({
    "order-not-number": "The order must be a number in plain digits, such as 5.",
    "order-not-whole": "The order must be a whole number.",
    "order-too-small": "The order must be at least 1.",
    "order-too-large": "The order must be at most 65,535.",
    "order-even": `The order is even, and the rule needs an odd one: try ${value - 1} or ${value + 1}.`,
    "step-out-of-range": `The step must be a whole number from 0 to ${limit}.`,
    "empty-range": "The range must end after it starts.",
    "bad-speed": "The speed must be a number above 0.",
    "too-large-to-practise": "To practise, the order must be at most 31.",
    "unknown-choice": `It must be one of: ${choices}.`,
  }),
  noWasm: "This figure needs WebAssembly, which is blocked or missing here.",
};
