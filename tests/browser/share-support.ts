import { readFileSync } from "node:fs";
import { button, open } from "./support";

/** Opens the app, and a tab of its Share panel. */
export async function share(page, tab, fragment = "") {
  await open(page, fragment);
  await page.getByRole("button", { name: /^(Share|分享)$/ }).click();
  await button(page.getByRole("dialog"), tab).click();
}

/** The bytes that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 100_000 }),
    button(page, name).click(),
  ]);
  return readFileSync(await download.path());
}
