import { cell, expect, open, test } from "./support";

/** Where the travelling number is, in rows and columns, at each frame of one press of `key`. */
async function journey(page, fragment, key = "PageDown") {
  await open(page, fragment);
  const origin = await cell(page, 0, 0).boundingBox();
  await page.evaluate((origin) => {
    const marks = document.querySelector("magic-square").shadowRoot.querySelector(".marks");
    window.places = [];
    const look = () => {
      const box = marks.querySelector("text[fill='var(--paper)']")?.previousSibling.getBoundingClientRect();
      const along = (start, size, first) => (start + size / 2 - first) / origin.width - 0.5;
      if (box) window.places.push([along(box.y, box.height, origin.y), along(box.x, box.width, origin.x)]);
      requestAnimationFrame(look);
    };
    look();
  }, origin);
  await page.keyboard.press(key);
  await page.clock.runFor(2500);
  return page.evaluate(() => window.places);
}

/** Checks that the number visits these points in order, and never leaves the lines between them. */
function expectRoute(places, route) {
  const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  let reached = 0;
  for (const place of places) {
    while (route[reached + 1] && distance(place, route[reached + 1]) < 0.06) reached++;
    const [from, to = from] = route.slice(reached);
    const detour = distance(from, place) + distance(place, to) - distance(from, to);
    expect(detour, `${place} is off the way from ${from} to ${to}`).toBeLessThan(0.13);
  }
  expect(reached).toBe(route.length - 1);
  expect(places.length).toBeGreaterThan(40);
}

const ROUTES = {
  "a move": ["step=2", "4,3 3,4"],
  "a wrap at the top": ["step=8", "0,3 -1,4 4,4"],
  "a wrap at the right": ["step=16", "1,4 0,5 0,0"],
  "a drop": ["step=5", "1,1 0.55,1.45 1,1 2,1"],
  "a drop at the corner": ["step=15", "0,4 -1,5 0,4 1,4"],
  "yang-hui's 11, which drops off the board": ["rule=yang-hui&step=10", "3,0 3.45,0.45 3,0 5,0 0,0"],
  "yang-hui's 16, which does too": ["rule=yang-hui&step=15", "4,4 5,5 4,4 6,4 1,4"],
  "knight's 4, which wraps both ways": ["rule=knight&step=3", "4,4 6,5 1,5 1,0"],
  "knight's 23, which does too": ["rule=knight&step=22", "3,4 5,5 0,5 0,0"],
  "knight's 6, blocked across an edge": ["rule=knight&step=5", "3,1 5,2 3,1 4,1"],
};
const points = (route) => route.split(" ").map((point) => point.split(",").map(Number));

for (const [name, [fragment, route]] of Object.entries(ROUTES)) {
  test(`the number travels through ${name}`, async ({ page }) => {
    expectRoute(await journey(page, fragment), points(route));
  });
}

test("going back plays the move in reverse", async ({ page }) => {
  expectRoute(await journey(page, "step=9", "PageUp"), points("4,4 -1,4 0,3"));
});

test("a wrap or a drop takes twice as long as a move", async ({ page }) => {
  const move = (await journey(page, "step=2")).length;
  for (const fragment of ["step=8", "step=5"])
    expect((await journey(page, fragment)).length / move).toBeCloseTo(2, 0.5);
});

test("with reduced motion nothing travels, and the still frame explains the step", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await journey(page, "step=15")).toEqual([]);
  const blocked = await page.locator(".marks text", { hasText: "×" }).boundingBox();
  const ghost = await page.locator(".marks rect[stroke-dasharray]").boundingBox();
  const [corner, eleven] = [await cell(page, 0, 4).boundingBox(), await cell(page, 4, 0).boundingBox()];
  expect(Math.round((ghost.x - corner.x) / corner.width)).toBe(1);
  expect(Math.round((ghost.y - corner.y) / corner.width)).toBe(-1);
  expect(Math.floor((blocked.x - eleven.x) / eleven.width)).toBe(0);
});
