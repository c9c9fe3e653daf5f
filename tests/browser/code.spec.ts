import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { button, distUrl, expect, fragmentOf, open, test, violations } from "./support";

const RULES = "siamese up-left down-right down-left right-middle yang-hui bachet knight".split(" ");
// Asking for the real program once skips a version manager's slow launcher on every run.
const python = spawnSync(
  process.env.LISTING_PYTHON ?? "python3",
  ["-c", "import sys; print(sys.executable)"],
  { encoding: "utf8" },
).stdout?.trim();
const listing = (page) => page.locator(".code code");
const lit = (page) => page.locator(".code [aria-current]");
const values = (page) => page.locator(".code .values");

/** Compiles a program if it needs it, and gives a function that runs it. */
function program(language, source) {
  const file = test.info().outputPath(language === "c" ? "square.c" : "square.py");
  writeFileSync(file, source);
  let command = [python, file];
  if (language === "c") {
    command = [`${file}.exe`];
    const flags = ["-std=c99", "-Wall", "-Wextra", "-Werror", "-pedantic", file, "-o", command[0]];
    const built = spawnSync(process.env.LISTING_CC ?? "cc", flags, { encoding: "utf8" });
    expect(built.status, built.stderr).toBe(0);
  }
  return (input) => {
    const options = { input: `${input}\n`, encoding: "utf8", maxBuffer: 2 ** 24 };
    const { status, stdout, stderr } = spawnSync(command[0], command.slice(1), options);
    return { status, stderr, lines: stdout.split(/\r?\n/).slice(0, -1) };
  };
}

/** Makes each line that sets `row` or `col` report its own number and the variables. */
function traced(language, source) {
  const report = (index, k) =>
    language === "c"
      ? ` printf("@ ${index} %d %d %d\\n", ${k}, row, col);`
      : `; print("@", ${index}, ${k}, row, col)`;
  const trace = (line, index) =>
    /\b(row|col) = /.test(line) ? line + report(index, line.startsWith("    ") ? "k" : 1) : line;
  return source.split("\n").map(trace).join("\n");
}

/** For each step, taken backwards: the lit line that sets a variable, then k, row and col as shown. */
function shownSteps(page, last) {
  return page.evaluate((last) => {
    const shown = [];
    for (let k = last; k > 0; k--) {
      document.querySelector("magic-square").seek(k);
      const index = [...document.querySelector(".code code").children].flatMap((line, index) =>
        line.hasAttribute("aria-current") && /\b(row|col) = /.test(line.textContent) ? [index] : [],
      );
      const variables = document.querySelector(".code .values").textContent.match(/\d+/g).slice(1);
      shown.unshift(`@ ${index} ${variables.join(" ")}`);
    }
    return shown;
  }, last);
}

for (const language of ["c", "python"]) {
  for (const form of ["cases", "look", "count"]) {
    test(`${form} in ${language} prints the generator's square, by the lines that are lit`, async ({
      page,
    }) => {
      const { init, square } = await import(distUrl("index.mjs"));
      await init();
      const walks = [
        ["siamese", "zh"],
        ...(form === "cases" ? ["siamese"] : RULES).map((rule) => [rule, "en"]),
      ];
      await open(page, `aside=code&order=7&form=${form}&code=${language}`);
      for (const [rule, lang] of walks) {
        if (lang === "zh") await button(page, "中文").click();
        else await page.getByLabel("Rule", { exact: true }).selectOption(rule);
        const source = await listing(page).textContent();
        const run = program(language, source);
        const thorough = rule === "siamese" && lang === "en";
        for (const n of thorough ? [1, 3, 5, 9, 15, 39, 199, language === "c" ? 999 : 7] : [1, 9]) {
          const numbers = square(n, rule);
          const rows = Array.from({ length: n }, (_, row) =>
            numbers.subarray(row * n, row * n + n).join(" "),
          );
          expect(run(n), `${rule} at ${n}`).toEqual({ status: 0, stderr: "", lines: rows });
        }
        for (const bad of thorough ? [4, 0, -3] : []) expect(run(bad).stderr).toContain("n must be odd");
        const executed = program(language, traced(language, source))(7).lines;
        expect(await shownSteps(page, 49)).toEqual(executed.filter((line) => line.startsWith("@")));
        if (lang === "zh") await button(page, "English").click();
      }
    });
  }
}

test("the lit branch follows the keys both ways, and stays in sight without moving the page", async ({
  page,
}) => {
  for (const code of ["c", "python"]) {
    await open(page, `aside=code&order=5&code=${code}`);
    await expect(lit(page)).toHaveCount(0);
    for (let k = 1; k <= 16; k++) {
      await page.keyboard.press("PageDown");
      for (const line of await lit(page).all()) await expect(line).toBeInViewport({ ratio: 0.9 });
    }
    await expect(lit(page).first()).toContainText("corner: drop");
    await page.keyboard.press("PageUp");
    await expect(lit(page).first()).toContainText("free: move");
    await expect(values(page)).toHaveText("n = 5 k = 15 row = 0 col = 4");
    await expect(values(page)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  }
});

test("the form and language are kept in the link, and Copy gives the text shown", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "step=6");
  await button(page, "As code").click();
  await page.getByLabel("Form", { exact: true }).selectOption("By counting");
  await page.getByLabel("Programming language").selectOption("Python");
  await expect(lit(page).first()).toContainText("if (k - 1) % n == 0:");
  expect(await fragmentOf(page)).toBe("step=6&aside=code&form=count&code=python");
  await button(page, "Copy").click();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied.replaceAll("\r", "")).toBe(await listing(page).textContent());
  expect(await violations(page)).toEqual([]);
});

test("a listing says when it is not for this rule or this order", async ({ page }) => {
  await open(page, "aside=code&rule=knight&step=3");
  await expect(page.getByText("These cases are for the Siamese rule")).toBeVisible();
  await expect(lit(page)).toHaveCount(0);
  await button(page, "Show this rule").click();
  await expect(listing(page)).toContainText("(row + 2) % n");
  await expect(lit(page)).toHaveCount(2);
  await open(page, "aside=code&order=1001");
  await expect(page.getByText("holds orders up to 999")).toBeVisible();
  expect(program("c", await listing(page).textContent())(1001).stderr).toContain("from 1 to 999");
});
