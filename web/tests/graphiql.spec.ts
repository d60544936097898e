import type { Page } from "@playwright/test";
import { expect, test } from "./support/test";

async function run(page: Page, tab: number, operation: string) {
  await page.getByRole("tab").nth(tab).click();
  // The button offers a menu only once the editor has read the tab's operations.
  await page.locator(".graphiql-execute-button[aria-haspopup]").click();
  await page.getByRole("menuitem", { name: operation }).click();
}

const result = (page: Page) => page.getByRole("region", { name: "Result Window" });

test("GraphiQL's tabs run both walk-throughs, with live subscriptions", async ({
  page,
  visit,
  openWindow,
}) => {
  await visit("/graphiql");
  const watcher = await openWindow("/graphiql");
  await run(page, 0, "A1");
  await expect(result(page)).toContainText('"acme"');
  await run(page, 0, "A2");
  await expect(result(page)).toContainText('"quantity": 5');

  const subscribed = watcher
    .waitForEvent("websocket")
    .then((socket) => socket.waitForEvent("framesent", ({ payload }) => payload.includes("subscribe")));
  await run(watcher, 0, "A3");
  await subscribed;
  await run(page, 0, "A4");
  await expect(result(watcher)).toContainText('"seatsUsed": 3');

  await run(page, 2, "B1");
  await watcher.getByRole("button", { name: /^Stop query/ }).click();
  await run(watcher, 1, "B2");
  await expect(result(watcher)).toContainText('"visible": true');
  await run(page, 1, "B3");
  await expect(result(watcher)).toContainText('"visible": false');
  await run(page, 2, "B4");
  await expect(result(page)).toContainText('"available": 1');
  await run(page, 2, "B5");
  await expect(result(watcher)).toContainText('"visible": true');
});
