import { button, caption, cell, expect, host, numbers, stepOf, test } from "./support";

const LO_SHU = [8, 1, 6, 3, 5, 7, 4, 9, 2];
const PROPERTIES = [
  "order",
  "step",
  "rule",
  "mode",
  "speed",
  "autoplay",
  "loop",
  "from",
  "to",
  "controls",
  "theme",
];

const assign = (element, values) => element.evaluate((it, values) => void Object.assign(it, values), values);
const attribute = (element, name, text) =>
  element.evaluate(
    (it, [name, text]) => (text === null ? it.removeAttribute(name) : it.setAttribute(name, text)),
    [name, text],
  );
const paper = (page) => page.getByRole("group").first();

/** Keeps `heard`: the number of each step, null for step 0, and "complete". */
const listen = (page) =>
  page.evaluate(() => {
    window.heard = [];
    document.addEventListener("step", ({ detail }) => heard.push(detail === null ? null : detail.number));
    document.addEventListener("complete", () => heard.push("complete"));
  });
const heard = (page) => page.evaluate(() => heard.splice(0));

test("properties start at their defaults, before wasm starts and after", async ({ page }) => {
  await host(page, "");
  const [before, after] = await page.evaluate(async (names) => {
    const element = document.createElement("magic-square");
    const read = () => names.map((name) => element[name]);
    const before = read();
    await element.ready;
    return [before, read()];
  }, PROPERTIES);
  expect(after).toEqual([5, 0, "siamese", "watch", 1, false, false, 0, 25, "full", "auto"]);
  expect(before).toEqual(after);
});

test("each attribute and its property follow one another", async ({ page }) => {
  const element = await host(page, "<magic-square></magic-square>");
  const values = {
    order: [7, 9],
    rule: ["knight", "bachet"],
    mode: ["practice", "watch"],
    speed: [0.5, 4],
    from: [2, 3],
    to: [20, 30],
    controls: ["none", "minimal"],
    theme: ["dark", "light"],
    lang: ["zh", "en"],
  };
  for (const [name, [first, second]] of Object.entries(values)) {
    await attribute(element, name, `${first}`);
    await expect(element).toHaveJSProperty(name, first);
    await assign(element, { [name]: second });
    await expect(element).toHaveAttribute(name, `${second}`);
  }
  for (const name of ["autoplay", "loop"]) {
    await attribute(element, name, "");
    await expect(element).toHaveJSProperty(name, true);
    await assign(element, { [name]: false });
    await expect(element).not.toHaveAttribute(name);
  }
});

test("the board follows order, step, rule and mode", async ({ page }) => {
  const element = await host(page, '<magic-square step="20">Fallback</magic-square>');
  await expect(page.getByText("Fallback")).not.toHaveJSProperty("innerText", "Fallback");
  await assign(element, { order: 3 });
  expect([await stepOf(page), await numbers(page)]).toEqual([9, LO_SHU]);
  await assign(element, { rule: "up-left" });
  expect(await numbers(page)).toEqual([6, 1, 8, 7, 5, 3, 2, 9, 4]);
  await attribute(element, "step", "2");
  expect(await numbers(page)).toEqual([0, 1, 0, 0, 0, 0, 2, 0, 0]);
  await assign(element, { mode: "practice" });
  await cell(page, 1, 2).click();
  expect(await stepOf(page)).toBe(3);
  await expect(element).toHaveAttribute("step", "2");
});

test("methods change the step at once, and events report it", async ({ page }) => {
  const element = await host(page, '<magic-square order="3"></magic-square>');
  await listen(page);
  const steps = await element.evaluate((it) =>
    [["next"], ["next"], ["previous"], ["seek", 99], ["next"], ["seek", -1], ["previous"]].map(
      ([method, k]) => {
        it[method](k);
        return it.step;
      },
    ),
  );
  expect(steps).toEqual([1, 2, 1, 9, 9, 0, 0]);
  expect(await heard(page)).toEqual([1, 2, 1, 9, "complete", null]);
  const detail = await element.evaluate(
    (it) =>
      new Promise((resolve) => {
        it.addEventListener("step", (event) => resolve(event.detail));
        it.step = 4;
      }),
  );
  expect(detail).toMatchObject({ number: 4, row: 2, col: 0, kind: "drop", blocked: { row: 0, col: 1 } });
  await expect(element.evaluate((it) => it.seek(1.5))).rejects.toThrow("whole number");
  expect(await stepOf(page)).toBe(4);
});

test("methods work before wasm starts", async ({ page }) => {
  await host(page, "");
  const steps = await page.evaluate(async () => {
    document.body.innerHTML = ["autoplay", "autoplay", ""]
      .map((flag) => `<magic-square ${flag}></magic-square>`)
      .join("");
    const [stepped, paused, played] = document.body.children;
    stepped.seek(99);
    stepped.previous();
    stepped.previous();
    stepped.next();
    paused.pause();
    played.play();
    document.body.style.display = "flex";
    const early = stepped.step;
    await played.ready;
    return [early, stepped.step];
  });
  expect(steps).toEqual([24, 24]);
  await page.clock.runFor(2500);
  const later = await page.locator("magic-square").evaluateAll((all) => all.map(({ step }) => step));
  expect(later).toEqual([24, 0, 2]);
});

test("speed multiplies the pace, and autoplay is live", async ({ page }) => {
  // 3, 4 and 5 are plain moves on this board.
  const element = await host(page, '<magic-square order="11" step="2" speed="2"></magic-square>');
  await assign(element, { autoplay: true });
  await page.clock.runFor(1400);
  expect(await stepOf(page)).toBe(5);
  await assign(element, { autoplay: false });
  await page.clock.runFor(2000);
  expect(await stepOf(page)).toBe(5);
  await assign(element, { order: 1001, step: 0, speed: 1, autoplay: true });
  await page.clock.fastForward(15_000);
  expect((await stepOf(page)) / 1001 ** 2).toBeCloseTo(0.5, 1);
});

test("a range plays once, or round and round", async ({ page }) => {
  const element = await host(page, '<magic-square from="4" to="6" speed="10"></magic-square>');
  expect(await stepOf(page)).toBe(4);
  await listen(page);
  await button(page, "Play").click();
  await page.clock.runFor(3000);
  expect(await heard(page)).toEqual([5, 6, "complete"]);
  await assign(element, { loop: true });
  await button(page, "Play").click();
  await page.clock.runFor(4000);
  expect(await heard(page)).toEqual([4, 5, 6, "complete", 4, 5, 6, "complete"]);
});

test("controls are full, minimal or none", async ({ page }) => {
  const element = await host(page, '<magic-square order="11"></magic-square>');
  await expect(page.getByRole("slider")).toBeVisible();
  await page.getByRole("combobox").selectOption("4");
  await expect(element).toHaveJSProperty("speed", 4);
  await assign(element, { controls: "minimal", order: 5 });
  await expect(page.getByRole("button")).toHaveText(["‹ Back", "Play", "Next ›"]);
  await expect(page.getByRole("slider")).toHaveCount(0);
  await assign(element, { controls: "none", order: 11 });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(caption(page)).toBeVisible();
});

test("the theme follows the system or the attribute, and the host's colours win", async ({ page }) => {
  const element = await host(page, '<magic-square step="1"></magic-square>');
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(paper(page)).toHaveCSS("background-color", "rgb(21, 24, 31)");
  await assign(element, { theme: "light" });
  await expect(paper(page)).toHaveCSS("background-color", "rgb(251, 250, 247)");
  await page.addStyleTag({
    content:
      "body { --magic-square-paper: #010203; --magic-square-cell: #040506; --magic-square-font: serif }",
  });
  await expect(paper(page)).toHaveCSS("background-color", "rgb(1, 2, 3)");
  await expect(cell(page, 0, 0)).toHaveCSS("background-color", "rgb(4, 5, 6)");
  await expect(button(page, "Play")).toHaveCSS("font-family", "serif");
});

test("a bad attribute names its cause, keeps the board, and recovers", async ({ page }) => {
  const element = await host(page, '<magic-square order="3" step="9"></magic-square>');
  const faults = [
    ["order", "4", "even"],
    ["order", "3.9", "whole number"],
    ["order", "-3", "at least 1"],
    ["order", "4294967301", "at most 65,535"],
    ["order", "<img src=x>", "plain digits"],
    ["step", "10", "from 0 to 9"],
    ["rule", "spiral", "siamese, up-left"],
    ["mode", "", "watch, practice"],
    ["speed", "0", "above 0"],
    ["from", "x", "whole number"],
    ["from", "9", "end after it starts"],
    ["to", "0", "end after it starts"],
    ["controls", "some", "full, minimal, none"],
    ["theme", "blue", "auto, light, dark"],
  ];
  for (const [name, text, cause] of faults) {
    const good = await element.getAttribute(name);
    await attribute(element, name, text);
    await expect(page.getByRole("alert")).toHaveText(new RegExp(`^${name}="${text}": .*${cause}`));
    expect(await numbers(page)).toEqual(LO_SHU);
    await attribute(element, name, good);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("an element that starts with bad attributes recovers too", async ({ page }) => {
  const element = await host(page, '<magic-square order="8" step="40" mode="practice"></magic-square>');
  await expect(page.getByRole("alert")).toContainText("try 7 or 9");
  await assign(element, { order: 33 });
  await expect(page.getByRole("alert")).toContainText("at most 31");
  await assign(element, { order: 7 });
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(caption(page)).toContainText("Where does 41 go?");
});

test("the language is inherited, live and through shadow roots", async ({ page }) => {
  const element = await host(page, "<div><magic-square></magic-square></div>");
  await attribute(page.locator("html"), "lang", "zh-CN");
  await expect(caption(page)).toContainText("准备");
  await assign(element, { lang: "en" });
  await expect(caption(page)).toContainText("Ready");
  await attribute(element, "lang", null);
  await element.evaluate((it) => it.parentNode.attachShadow({ mode: "open" }).append(it));
  await expect(caption(page)).toContainText("准备");
  await attribute(page.locator("html"), "lang", "fr");
  await expect(caption(page)).toContainText("Ready");
});

for (const width of [240, 300, 640]) {
  test(`at ${width} px nothing overflows, and the height never changes`, async ({ page }) => {
    await host(page, `<div style="width:${width}px"></div>`);
    const faults = await page.evaluate(async () => {
      const faults = new Set();
      const kinds = [
        "",
        "rule=yang-hui",
        "rule=knight",
        "order=11 controls=minimal",
        "order=65535",
        "mode=practice",
        "controls=none",
      ];
      for (const kind of kinds.flatMap((kind) => [`${kind} lang=en`, `${kind} lang=zh`])) {
        const holder = document.querySelector("div");
        holder.innerHTML = `<magic-square ${kind}>A magic square</magic-square>`;
        const element = holder.firstChild;
        const frame = element.getBoundingClientRect();
        const inspect = () => {
          if (element.getBoundingClientRect().height !== frame.height) faults.add(`${kind}: height`);
          for (const part of element.shadowRoot.querySelectorAll(
            "button,input,select,[role=grid],[role=status]",
          )) {
            const { left, right, bottom, width } = part.getBoundingClientRect();
            if (width && (left < frame.left || right > frame.right || bottom > frame.bottom))
              faults.add(`${kind}: ${part.role ?? part.localName}`);
          }
        };
        await element.ready;
        for (const step of [1, 2, 11, 15, 16, 65_536, element.order ** 2]) {
          element.seek(step);
          inspect();
          for (const cell of step === 15 ? element.shadowRoot.querySelectorAll("[role=gridcell]") : []) {
            element.seek(step);
            cell.click();
            inspect();
          }
        }
      }
      return [...faults];
    });
    expect(faults).toEqual([]);
  });
}

test("it fills a flex row, keeps a width in a float, and obeys a set size", async ({ page }) => {
  await host(
    page,
    `<div style="width:500px;display:flex;justify-content:center"><magic-square></magic-square></div>
    <div style="float:left"><magic-square></magic-square></div>
    <magic-square style="width:300px;height:400px"></magic-square>`,
  );
  const boxes = await Promise.all((await page.getByRole("group").all()).map((group) => group.boundingBox()));
  expect(boxes).toMatchObject([{ width: 500 }, { width: 240 }, { width: 300, height: 400 }]);
});

test("it never takes the focus or scrolls the host", async ({ page }) => {
  const element = await host(
    page,
    '<input><div style="height:600px"></div><magic-square autoplay speed="8"></magic-square><div style="height:900px"></div>',
  );
  await page.locator("body > input").focus();
  for (const change of [{}, { order: 101 }, { order: 4 }, { order: 3, mode: "practice" }, { step: 9 }]) {
    await assign(element, change);
    await page.clock.runFor(300);
    expect(await page.evaluate(() => [document.activeElement.localName, scrollY])).toEqual(["input", 0]);
  }
});

test("it takes keys only while focused, and keeps those from the host", async ({ page }) => {
  const element = await host(page, '<magic-square></magic-square><div style="height:2000px"></div>');
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ["keydown", "keyup"]) document.addEventListener(type, ({ key }) => heard.push(key));
  });
  await page.keyboard.press("ArrowRight");
  expect([await stepOf(page), await heard(page)]).toEqual([0, ["ArrowRight", "ArrowRight"]]);
  await element.focus();
  const presses = { ArrowRight: 1, PageDown: 2, ArrowLeft: 1, End: 25, PageUp: 24, Home: 0, Space: 0 };
  for (const [key, step] of Object.entries(presses)) {
    await page.keyboard.press(key);
    expect(await stepOf(page), key).toBe(step);
  }
  await expect(button(page, "Pause")).toBeVisible();
  for (const inner of [page.getByRole("textbox"), cell(page, 0, 0)]) await inner.press("ArrowRight");
  await page.keyboard.press("x");
  expect([await stepOf(page), await heard(page)]).toEqual([0, ["x", "x"]]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("it does no work while paused, off screen or in a hidden tab", async ({ page }) => {
  const element = await host(
    page,
    '<magic-square order="31" autoplay></magic-square><div style="height:3000px"></div>',
  );
  await page.evaluate(() => {
    window.calls = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const real = window[name];
      window[name] = (...args) => ++calls && real(...args);
    }
  });
  const works = async () => {
    await page.evaluate(() => (calls = 0));
    await page.clock.runFor(100);
    return page.evaluate(() => calls > 0);
  };
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const rests = [
    (away) => page.evaluate((away) => scrollTo(0, away ? 2000 : 0), away),
    hide,
    (hidden) => assign(element, { hidden }),
    (paused) => element.evaluate((it, paused) => (paused ? it.pause() : it.play()), paused),
  ];
  for (const rest of rests) {
    await rest(true);
    await expect.poll(works, { intervals: [0] }).toBe(false);
    const step = await stepOf(page);
    await page.clock.fastForward(60_000);
    await rest(false);
    await expect.poll(works, { intervals: [0] }).toBe(true);
    expect(await stepOf(page)).toBeLessThanOrEqual(step + 1);
  }
});
