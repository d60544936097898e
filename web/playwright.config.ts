import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const chromiumOnPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export default defineConfig({
  testDir: "tests",
  globalSetup: "./tests/support/build.ts",
  workers: 1,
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
