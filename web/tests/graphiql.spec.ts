import type { Page } from "@playwright/test";
import { Server } from "./support/server";
import { button, expect, press, test } from "./support/test";

const openTab = (page: Page, tab: number) => page.getByRole("tab").nth(tab).click();

async function run(page: Page, operation: string) {
  // The button offers a menu only once the editor has read the tab's operations.
  await page.locator(".graphiql-execute-button[aria-haspopup]").click();
  await page.getByRole("menuitem", { name: operation }).click();
}

const result = (page: Page) => page.getByRole("region", { name: "Result Window" });
const headersPane = (page: Page) => page.getByRole("region", { name: "Headers" });
const stored = (page: Page) => page.evaluate(() => JSON.stringify(Object.entries(localStorage)));

test("GraphiQL's tabs run both walk-throughs, with live subscriptions", async ({
  page,
  visit,
  openWindow,
}) => {
  await visit("/graphiql");
  const watcher = await openWindow("/graphiql");
  await run(page, "A1");
  await expect(result(page)).toContainText('"acme"');
  await run(page, "A2");
  await expect(result(page)).toContainText('"quantity": 5');

  const subscribed = watcher
    .waitForEvent("websocket")
    .then((socket) => socket.waitForEvent("framesent", ({ payload }) => payload.includes("subscribe")));
  await run(watcher, "A3");
  await subscribed;
  await run(page, "A4");
  await expect(result(watcher)).toContainText('"seatsUsed": 3');

  await openTab(page, 2);
  await run(page, "B1");
  await watcher.getByRole("button", { name: /^Stop query/ }).click();
  await openTab(watcher, 1);
  await run(watcher, "B2");
  await expect(result(watcher)).toContainText('"visible": true');
  await openTab(page, 1);
  await run(page, "B3");
  await expect(result(watcher)).toContainText('"visible": false');
  await openTab(page, 2);
  await run(page, "B4");
  await expect(result(page)).toContainText('"available": 1');
  await run(page, "B5");
  await expect(result(watcher)).toContainText('"visible": true');
});

test("a key that an earlier version stored is removed, and the history stays", async ({ page }) => {
  await page.goto("/sign-in");
  await page.evaluate(() => {
    const item = { query: "query Kept { __typename }", headers: '{"authorization": "Bearer old-key"}' };
    localStorage.setItem("graphiql:queries", JSON.stringify({ queries: [item] }));
    localStorage.setItem("graphiql:favorites", JSON.stringify({ favorites: [item] }));
    localStorage.setItem("graphiql:tabState", JSON.stringify({ tabs: [item] }).slice(0, -1));
    localStorage.setItem("graphiql:headers", item.headers);
  });
  await page.goto("/graphiql");
  await expect(headersPane(page)).toContainText("Bearer");
  expect(await stored(page)).toContain("query Kept");
  expect(await stored(page)).not.toContain("old-key");
});

test("outside the demo, a pasted key is sent and never stored", async ({ browser }) => {
  const server = new Server("serve");
  await server.start();
  const window = await browser.newPage();
  try {
    await window.goto(`${server.url}/graphiql`);
    await expect(headersPane(window)).toContainText("YOUR_SERVICE_KEY");
    await headersPane(window).getByText("YOUR_SERVICE_KEY").click();
    await window.keyboard.press("ControlOrMeta+a");
    await window.keyboard.insertText('{"authorization": "Bearer pasted-key"}');
    const sent = window.waitForRequest((request) => request.postData()?.includes('"Customers') ?? false);
    await run(window, "Customers");
    expect((await sent).headers().authorization).toBe("Bearer pasted-key");
    await expect.poll(() => stored(window)).toContain("graphiql:queries");
    expect(await stored(window)).not.toContain("Bearer");

    await window.reload();
    const editor = window.getByRole("region", { name: "Query Editor" });
    await expect(editor).toContainText("query Customers");
    expect(await stored(window)).not.toContain("Walk-through");
  } finally {
    await window.close();
    await server.dispose();
  }
});

test("signing out leaves a GraphiQL window as it is", async ({ page, visit, openWindow }) => {
  await visit("/");
  const [graphiql, other] = [await openWindow("/graphiql"), await openWindow("/")];
  await openTab(graphiql, 2);
  await expect(button(other, "Your account")).toBeVisible();
  await press(page, "Your account");
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(other.getByRole("heading", { name: "You’re signed out" })).toBeVisible();
  await expect(graphiql.getByRole("region", { name: "Query Editor" })).toContainText("B1_FillPlan");
});
