// A report in words.

import { h, rich } from "../../element/kit";
import type { Cell } from "../../library/api";
import { navigate } from "../link";
import { update, words } from "../state";
import type { Digest, Some } from "./examine";
import { say } from "./say";

const place = ({ row, col }: Cell) => say().place(row + 1, col + 1);
const action = (label: string, click: () => void, className?: string) =>
  h("button", { type: "button", class: className, click }, label);

/** The verdict, and the mistake if one was found. */
export function headline({ magic, target, rightSoFar, blanks, slip, rule, rules, order }: Digest): string {
  const { verdicts, slips } = say();
  if (slip) return `${magic ? verdicts.magicBut : verdicts.notMagic}${slips[slip] ?? ""}`;
  if (magic) return rules.includes(rule) ? verdicts.right(target) : verdicts.magic(target);
  if (rightSoFar) return verdicts.rightSoFar;
  if (blanks) return order % 2 ? verdicts.wrongSoFar : verdicts.unfinished;
  return verdicts.notMagic + verdicts.noSlip;
}

/** Where the square leaves the rule, and what to do next. */
export function parting({ firstWrong, order, rule, rules }: Digest): Node[] {
  if (!firstWrong) return [];
  const { number, found, expected } = firstWrong;
  const watch = () => navigate({ view: "watch", order, rule, step: number, asking: false });
  const compare = rules.slice(0, 1).map((other) =>
    action(say().compareWith(words().rules[other]), () => {
      update({ rule: other });
      document.querySelector("main")?.focus();
    }),
  );
  return [
    h("p", {}, ...rich(say().firstWrong(number, found && place(found), place(expected)))),
    action(say().watch(number), watch, "main"),
    ...compare,
  ];
}

function list<Item>({ items, count }: Some<Item>, word: (item: Item) => string = String): string {
  return count ? say().list(items.map(word), count - items.length) : "";
}

/** The separate verdicts, as the terms and details of a description list. */
export function facts(report: Digest): Node[] {
  const { order, grid, corner, magic, normal, rules, turned, walk, offLines, source } = report;
  const { terms, yes, no } = say();
  const names = rules.map((rule) => words().rules[rule]);
  const followed = walk?.differs.length ? walk : undefined;
  const part = (name: "start" | "move" | "drop", how: string) =>
    followed?.differs.includes(name) ? `*${how}*` : how;
  const rows = [
    [terms.magic, magic ? yes : no],
    [terms.normal(order * order), normal ? yes : no],
    [
      terms.rules,
      turned
        ? say().turned(words().rules[turned.rule], turned.by)
        : list({ items: names, count: names.length }) || (order % 2 ? say().noRule : say().evenOrder),
    ],
    [
      terms.walk,
      followed &&
        say().walk(
          part("start", place(followed.start)),
          part("move", say().way(followed.move)),
          part("drop", followed.drop ? say().way(followed.drop) : say().never),
        ),
    ],
    [terms.off(report.target), list(offLines, ({ kind, index, by }) => say().offLine(kind, index, `${by}`))],
    [terms.missing, list(report.missing)],
    [terms.repeated, list(report.repeated)],
    [terms.strays, list(report.strays)],
    [terms.shown, grid.length < order && say().part(grid.length, place(corner))],
    ...source.notes.map(({ code, line }) => [say().line(line), say().notes[code]]),
  ];
  return rows.flatMap(([term, detail]) =>
    term && detail ? [h("dt", {}, term), h("dd", {}, ...rich(detail))] : [],
  );
}
