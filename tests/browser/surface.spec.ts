// The public names. Other people's posts and scripts rely on them: add to these lists, and never take away.

import { readFileSync } from "node:fs";
import * as library from "../../dist/index.mjs";
import { expect, fragmentOf, host, open, test } from "./support";

const reference = readFileSync(new URL("../../docs/reference.md", import.meta.url), "utf8");

test("the library's exports", async () => {
  expect(Object.keys(library).join(" ")).toBe("check init magicSum square stepAt steps valueAt");
  await library.init();
  expect(Object.keys(library.check("1")[0]).join(" ")).toBe(
    "order grid magic normal rules firstWrong slip parting rule turned walk rightSoFar blanks target sums " +
      "offLines missing repeated strays source",
  );
});

test("the element's attributes and members, and no global", async ({ page }) => {
  const globals = () => page.evaluate(() => Object.keys(window).filter((name) => !name.startsWith("__")));
  const before = await globals();
  const element = await host(page, "<magic-square></magic-square>");
  const [attributes, members] = await element.evaluate((element) =>
    [
      element.constructor.observedAttributes,
      [...Object.keys(element), ...Object.getOwnPropertyNames(element.constructor.prototype)],
    ].map((names) =>
      names
        .filter((name) => !/Callback|constructor/.test(name))
        .sort()
        .join(" "),
    ),
  );
  expect(attributes).toBe("autoplay controls from lang loop mode order rule speed step theme to");
  expect(members).toBe(
    "autoplay controls from loop mode next order pause play previous ready rule seek speed step theme to",
  );
  expect(await globals()).toEqual(before);
});

test("every link key is read, written back and documented", async ({ page }) => {
  const link =
    "order=7&step=12&rule=up-left&view=why&lang=zh&theme=dark&speed=2&sums=0&path=1&list=0&aside=code&form=look" +
    "&code=python&figure=3&part=total&walk=4,0,2,-1,1,1,0&present=1&ask=turns&asking=1&tasks=blank,mistake" +
    "&orders=3,7&versions=4&seed=9&paper=letter&answers=0";
  await open(page, link);
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await fragmentOf(page)).toBe(link);
  for (const key of new URLSearchParams(link).keys()) expect(reference).toContain(`\`${key}\``);
});
