// Makes the README's picture with the page's own GIF export.

import { mkdirSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "./build";
import { ensureBrowser } from "./setup";

const PICTURE = "docs/siamese.gif";

export async function picture(): Promise<void> {
  await build();
  await ensureBrowser();
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage();
    await page.goto(`${pathToFileURL("dist/index.html")}#order=5&lang=en&theme=light`);
    const download = page.waitForEvent("download", { timeout: 300_000 });
    for (const name of ["Share", "Picture", "Download GIF"]) await page.getByRole("button", { name }).click();
    mkdirSync("docs", { recursive: true });
    await (await download).saveAs(PICTURE);
    console.log(`${PICTURE}: ${statSync(PICTURE).size.toLocaleString("en")} bytes`);
  } finally {
    await browser.close();
  }
}
