// Seeded random use of the whole page. STRESS=5000 and SEED=n make it a long run.

import { init, valueAt } from "../../dist/index.mjs";
import { expect, open, test } from "./support";

const ACTIONS = Number(process.env.STRESS ?? 250);
const RULES = [
  "siamese",
  "up-left",
  "down-right",
  "down-left",
  "right-middle",
  "yang-hui",
  "bachet",
  "knight",
];
const KEYS =
  "Space PageDown PageDown PageUp ArrowRight ArrowLeft ArrowDown Home End Enter Tab Escape + + - 0 a s t r p ?".split(
    " ",
  );

function seeded(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** What the Watch or Practise board claims, and the cells that it shows. */
function shown() {
  const element = document.querySelector("main magic-square");
  const cells = [...(element?.shadowRoot.querySelectorAll("[role=gridcell]") ?? [])];
  const { order, rule, step } = element ?? {};
  return (
    element && {
      order,
      rule,
      step,
      cells: cells.map((cell) => [cell.ariaRowIndex - 1, cell.ariaColIndex - 1, +cell.textContent]),
    }
  );
}

test("whatever is done, the board agrees with the generator and nothing throws", async ({ page }) => {
  test.setTimeout(60_000 + ACTIONS * 1000);
  await init();
  const { below, pick } = seeded(Number(process.env.SEED ?? 1693));
  const order = () => pick([1, 3, 5, 5, 7, 9, 31, 33, 199, 65_535, 4, 0, "x", "７"]);
  const fragment = () =>
    [
      `order=${order()}`,
      `step=${pick([0, 1, 6, 9, 25, 900, -1])}`,
      `rule=${pick(RULES)}`,
      `view=${pick(["watch", "watch", "practice", "practice", "why", "check"])}`,
      `lang=${pick(["en", "zh"])}`,
      `speed=${pick([0.25, 1, 8, 64])}`,
      pick(["aside=code", "path=1", "ask=turns", "theme=dark", "%"]),
    ]
      .filter(() => below(3))
      .join("&");
  const anyVisible = async (selector) =>
    pick([...(await page.locator(selector).filter({ visible: true }).elementHandles()), null]);

  const actions = [
    () => page.keyboard.press(pick(KEYS)),
    () => page.keyboard.press(pick(KEYS)),
    () => page.keyboard.press("Space"),
    () => page.clock.runFor(below(400)),
    () => page.clock.fastForward(below(5000)),
    () => page.evaluate((fragment) => location.assign(`#${fragment}`), fragment()),
    () => page.mouse.click(below(page.viewportSize().width), 150 + below(200)),
    () => page.mouse.wheel(0, below(600) - 400),
    async () =>
      (await anyVisible("header a, header button, main button"))?.evaluate((control) => control.click()),
    async () => (await anyVisible("main button"))?.evaluate((control) => control.click()),
    async () =>
      (await anyVisible("main select"))?.evaluate((select, index) => {
        select.selectedIndex = index % select.length;
        select.dispatchEvent(new Event("change", { bubbles: true }));
      }, below(100)),
    async () => {
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      await page.setViewportSize(
        pick([
          { width: 360, height: 740 },
          { width: 1280, height: 720 },
          { width: 700, height: 400 },
        ]),
      );
    },
    () => page.evaluate(() => document.querySelector("dialog[open]")?.close()),
    async () => below(5) || open(page, new URL(page.url()).hash.slice(1)),
  ];

  await open(page);
  let compared = 0;
  for (let turn = 0; turn < ACTIONS; turn++) {
    await pick(actions)();
    const board = await page.evaluate(shown);
    if (!board) continue;
    const placed = ([row, col]) => valueAt(board.order, row, col, board.rule);
    const wrong = board.cells.filter((cell) => cell[2] !== (placed(cell) <= board.step ? placed(cell) : 0));
    expect(wrong, `action ${turn} at ${page.url()}`).toEqual([]);
    if (board.order <= 31) expect(board.cells).toHaveLength(board.order ** 2);
    compared++;
  }
  expect(compared).toBeGreaterThan(ACTIONS / 3);
});
