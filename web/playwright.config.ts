import { defineConfig } from "@playwright/test";
import { onPath } from "./tests/support/browsers";

const chromiumOnPath = onPath("chromium", "chromium-browser", "google-chrome");

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/build.ts",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    // With none on PATH, Playwright uses the browser that it installed itself.
    launchOptions: { executablePath: chromiumOnPath, args: ["--disable-gpu", "--disable-quic"] },
  },
});
