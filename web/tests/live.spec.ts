import { asks } from "./support/network";
import { connection, entriesField, expect, press, row, test } from "./support/test";

test("an open page survives a server restart and misses nothing", async ({
  page,
  server,
  team,
  visit,
  openWindow,
}) => {
  await team.addOn(5);
  await visit(team.members);
  const usage = await openWindow(team.duoPro);
  await press(page, "Invite members");
  await entriesField(page).fill("half-typ");
  await expect(connection(page)).toHaveText("Live");
  await expect(usage.getByText("1 of 5")).toBeVisible();

  await server.stop();
  await expect(connection(page)).toContainText("Connection lost");
  for (let attempt = 0; attempt < 2; attempt++) {
    await page.waitForEvent("requestfailed", (request) => asks(request, "Place"));
  }
  await expect(row(page, "ana")).toBeVisible();
  await server.start();
  await team.add(["bo"]);

  await expect(connection(page)).toHaveText("Live");
  await expect(row(page, "bo")).toBeVisible();
  await expect(entriesField(page)).toHaveValue("half-typ");
  await expect(usage.getByText("2 of 5")).toBeVisible();
  await team.add(["cy"]);
  await expect(usage.getByText("3 of 5")).toBeVisible();
});

test("10,000 changes cause a few refetches, and leave focus and typing alone", async ({
  page,
  team,
  visit,
}) => {
  const users = await team.newUsers(10_000);
  await team.addOn(10_001);
  await visit(team.duoPro);
  const search = page.getByLabel("Search people");
  await search.fill("use");
  await expect(page.getByText("No matches")).toBeVisible();

  let refetches = 0;
  page.on("request", (request) => {
    if (asks(request, "AddOnPeople")) refetches++;
  });
  await team.add(users);
  await expect(page.getByText("10,001 of 10,001")).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText("1,000+ people")).toBeVisible();
  expect(refetches).toBeLessThan(15);
  await expect(search).toBeFocused();
  await expect(search).toHaveValue("use");
});

test("someone who is removed loses the open page", async ({ page, team, visit }) => {
  await team.add(["bo"]);
  await visit(team.members, "bo");
  await expect(connection(page)).toHaveText("Live");
  await team.remove(["bo"]);
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
});

test("a holder on notice and an expired add-on don't look like working seats", async ({
  page,
  server,
  team,
  visit,
  openWindow,
}) => {
  const seat = { groupId: team.id, addOn: "code_suggestions" };
  const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
  await team.addOn(1, { startsOn: daysAgo(90).slice(0, 10) });
  await team.add(["bo"]);
  await visit(team.members);
  const [usage, own] = [await openWindow(team.duoPro), await openWindow(team.mySeats)];
  await expect(row(page, "bo")).toContainText("Waiting for Duo Pro");
  await server.call("recordUse", { ...seat, userIds: ["ana"], at: daysAgo(60) }, "");
  await server.call("recordUse", { ...seat, userIds: ["bo"] }, "");
  await server.call("updateAddOnPolicy", { ...seat, reclaimAfterIdleDays: 30 });
  await expect(row(page, "ana")).toContainText("Duo Pro: on notice");
  await expect(row(usage, "ana")).toContainText("On notice until");
  await expect(own.getByText("Your seat is unused.")).toBeVisible();
  await usage.screenshot({ path: test.info().outputPath("notice.png") });

  await server.call("recordUse", { ...seat, userIds: ["ana"] }, "");
  await expect(row(page, "ana").getByText("Duo Pro", { exact: true })).toBeVisible();
  await team.addOn(1, { expiresOn: daysAgo(1).slice(0, 10) });
  await expect(row(page, "ana")).toContainText("Duo Pro: not active");
  await expect(row(usage, "ana")).toContainText("Not active");
});

test("a user's new name reaches an owner's open page", async ({ page, server, team, visit }) => {
  const [id = ""] = await team.newUsers(1);
  await team.add([id]);
  await visit(team.members);
  await expect(connection(page)).toHaveText("Live");
  await server.call("upsertUsers", { users: [{ id, username: id, name: "Renamed Person" }] });
  await expect(row(page, "Renamed Person")).toBeVisible();
});

test("an open demo desk works after a restart", async ({ page, server }) => {
  await page.goto("/demo");
  await expect(page.getByRole("button", { name: "Sign in as Ana" })).toBeVisible();
  await server.stop();
  await server.start();
  await server.call("upsertUsers", { users: [{ id: "aaron", username: "aaron" }] });
  await page.getByRole("button", { name: "Sign in as aaron" }).click();
  await expect(page.getByRole("heading", { name: "Your groups" })).toBeVisible();
});
