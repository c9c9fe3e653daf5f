import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  forbidOnly: true,
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
