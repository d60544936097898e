import AxeBuilder from "@axe-core/playwright";
import type { Page, TestInfo } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "./support/server";
import { Team } from "./support/team";
import { act, button, confirm, connection, expect, press, row, rows, test } from "./support/test";

async function signInAsStaff(page: Page, server: Server, readOnly: boolean, returnTo?: string) {
  const input = { name: "Sam Lee", readOnly, returnTo };
  await page.goto(
    (await server.call<{ signInUrl: string }>("createStaffToken", input, "signInUrl")).signInUrl,
  );
  await press(page, "Continue");
  await expect(bar(page)).toContainText("Sam Lee");
}

const bar = (page: Page) => page.getByRole("region", { name: "Staff session" });
const search = (page: Page) => page.getByRole("searchbox");

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFile(await file.path(), "utf8");
}

/** Checks the page wide and light, and narrow and dark, and leaves a screenshot of each in test-results. */
async function checkLooks(page: Page, info: TestInfo, view: string) {
  for (const [colorScheme, width] of [
    ["dark", 375],
    ["light", 1280],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const path = info.outputPath(`${view}-${colorScheme}.png`);
    await page.screenshot({ path, fullPage: true, animations: "disabled", caret: "initial" });
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect.soft(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
}

test("staff filter and export customers, and learn why a person is refused", async ({
  page,
  server,
}, info) => {
  test.slow();
  const [over, trial] = [await Team.create(server, "Overdrawn"), await Team.create(server, "Tryout")];
  await over.add(["bo", "zoe"]);
  await over.plan(2);
  await over.addOn(1);
  await (await trial.child("Lab", "PROJECT")).add(["zoe"], "GUEST");
  await trial.plan(5, { trialEndsOn: new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10) });
  await server.call("importGroups", {
    groups: {
      id: "moved",
      name: "Moved in",
      path: "moved",
      members: [{ userId: "ana", role: "OWNER" }],
      invitations: [{ email: "zoe@example.com", role: "GUEST" }],
    },
  });
  await signInAsStaff(page, server, true);
  await expect(row(page, "Overdrawn").getByRole("cell")).toContainText(["Premium", "3", "2", "1", "2"]);
  await checkLooks(page, info, "customers");

  await page.getByLabel("Filter customers").selectOption("TRIAL_ENDING");
  await expect(rows(page)).toHaveText([/Tryout.*Trial ends/]);
  await page.getByLabel("Filter customers").selectOption("OVER_LIMIT");
  await search(page).fill("zoe@example.com");
  await expect(page).toHaveURL(/search=zoe/);
  await expect(rows(page)).toHaveText([/Overdrawn/]);
  expect((await download(page, "Export CSV")).trim().split("\r\n").slice(1)).toEqual([
    `${over.id},Overdrawn,${over.id},Premium,true,,3,0,2,1,2`,
  ]);

  await page.getByRole("link", { name: "Zoë Adeyemi" }).click();
  const checks = page.getByRole("group", { name: "Overdrawn" });
  await expect(checks).toContainText(
    /Premium plan\s*Allowed.*Duo Pro\s*Refused.*waiting for a seat.*Place in line: 2/,
  );
  await expect(row(page, `${trial.id}/lab`)).toContainText("Guest");
  await expect(page.getByRole("table", { name: "Pending invitations" })).toContainText("moved");
  await checkLooks(page, info, "record");
  expect(JSON.parse(await download(page, "Download their data"))).toMatchObject({
    users: [{ email: "zoe@example.com" }],
  });
});

test("read-only staff see a customer's pages live, with nothing that changes them", async ({
  page,
  server,
  team,
}, info) => {
  await team.plan(2, { selfServe: true });
  await team.addOn(1);
  await team.invite(["kim@example.org"]);
  await signInAsStaff(page, server, true, team.members);
  await expect(connection(page)).toHaveText("Live");
  await expect(page.getByRole("alert")).toContainText("All seats are taken");
  for (const name of ["Invite members", "Dismiss", "Add seats"])
    await expect(button(page, name)).toHaveCount(0);
  await checkLooks(page, info, "customer");
  await team.resize(5);
  await team.add(["bo"]);
  await expect(row(page, "bo")).toBeVisible();
  await page.getByRole("tab", { name: "Pending invitations" }).click();
  await expect(row(page, "kim@example.org")).toBeVisible();

  await page.goto(team.duoPro);
  await expect(row(page, "ana").getByRole("switch")).toBeDisabled();
  await expect(button(page, "Policy")).toHaveCount(0);
  await row(page, "ana").getByRole("button", { name: "Actions for" }).click();
  await expect(page.getByRole("menuitem")).toHaveText([
    "Explain access",
    "View history",
    "Open their record",
  ]);
  await page.getByRole("menuitem", { name: "Open their record" }).click();
  await expect(page.getByRole("heading", { name: "Ana Núñez" })).toBeVisible();
  await press(bar(page), "Sign out");
  await expect(page.getByRole("heading", { name: "You’re signed out" })).toBeVisible();
});

test("the demo desk signs in as staff, whose changes are logged under their name", async ({ page, team }) => {
  await team.add(["bo"]);
  await page.goto("/demo");
  await press(page, "Sign in as staff");
  await search(page).fill(team.id);
  await row(page, team.id).getByRole("link").click();
  await page.getByRole("link", { name: "Members" }).click();
  await act(page, "bo", "Remove");
  await confirm(page, "Remove");
  await page.goto(`${team.usage}?tab=activity`);
  await expect(page.getByText(`was removed from ${team.id} via Sam Lee.`)).toBeVisible();
});

test("a user finds no Customers page", async ({ page, visit }) => {
  await visit("/customers");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await expect(bar(page)).toHaveCount(0);
});

test("staff see a failing job and retry it", async ({ browser }, info) => {
  test.slow();
  let status = 503;
  const receiver = createServer((_, response) => response.writeHead(status, { "retry-after": "600" }).end());
  await new Promise<void>((listening) => receiver.listen(0, "127.0.0.1", listening));
  const server = new Server("serve");
  const page = await (await browser.newContext()).newPage();
  try {
    await server.start({
      SEATWARDEN_WEBHOOK_URL: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}`,
      SEATWARDEN_WEBHOOK_SECRET: `whsec_${"A".repeat(32)}`,
    });
    await server.call("upsertUsers", { users: [{ id: "ana", username: "ana" }] });
    await Team.create(server);
    await signInAsStaff(page, server, false);
    const jobs = page.getByRole("region", { name: "Failing jobs" });
    await expect(jobs).toContainText(/Delivering webhooks for Rocket.*503/);
    await checkLooks(page, info, "jobs");
    status = 204;
    await press(jobs, "Retry");
    await expect(jobs).toBeHidden();
  } finally {
    await page.context().close();
    await server.dispose();
    receiver.close();
  }
});
