import { confirm, dialog, expect, invite, press, row, test } from "./support/test";

test("seats follow members, from the demo desk alone", async ({ page, openWindow }) => {
  await page.goto("/");
  await page.getByRole("button", { name: /^Sign in as .*\(ana\)/ }).click();
  await press(page, "New group");
  await dialog(page).getByLabel("Name").fill("Café Orbit");
  await confirm(page, "Create");
  await expect(page).toHaveURL("/groups/cafe-orbit/-/group_members");

  const desk = await openWindow("/demo");
  await desk.getByLabel("Group", { exact: true }).selectOption({ label: "cafe-orbit" });
  await press(desk, "Set plan");
  await press(desk, "Buy add-on");

  const usage = await openWindow("/groups/cafe-orbit/-/usage_quotas");
  await usage.getByRole("tab", { name: "Duo Pro", exact: true }).click();
  await expect(row(usage, "ana").getByRole("switch")).toBeChecked();

  await invite(page, "bo, cy");
  await expect(usage.getByText("3 of 5")).toBeVisible();
  for (const username of ["bo", "cy"]) await expect(row(usage, username).getByRole("switch")).toBeChecked();

  // The desk's buttons go by the figures that it shows.
  await expect(desk.getByText("10 seats: 3 used")).toBeVisible();
  await press(desk, "Leave no seat free");
  await expect(page.getByRole("alert")).toContainText("All seats are taken");
  await expect(desk.getByText("3 seats: 3 used")).toBeVisible();
  await press(desk, "Add one seat");
  await expect(page.getByRole("alert")).toContainText("running low");
  await press(desk, "Cancel plan");
  await expect(page.getByRole("alert")).toHaveText([/The plan is not active/]);
});

test("a dismissed banner comes back when new seats fill", async ({ page, team, visit, openWindow }) => {
  const project = await team.child("Flight", "PROJECT");
  await team.plan(2);
  await team.add(["bo"]);
  await visit(team.members);
  const other = await openWindow(project.members);
  const expectBanners = async (texts: RegExp[]) => {
    for (const window of [page, other]) await expect(window.getByRole("alert")).toHaveText(texts);
  };
  await expectBanners([/All seats are taken/]);

  await press(page.getByRole("alert"), "Dismiss");
  await expectBanners([]);
  await page.reload();
  await expect(row(page, "bo")).toBeVisible();
  await expectBanners([]);

  await team.resize(4);
  await invite(page, "cy,dee,");
  await expectBanners([/All seats are taken/]);
});

test("overage and waiting list banners give their numbers and lead on", async ({ page, team, visit }) => {
  await team.plan(1, { seatControl: "ALLOW_OVERAGES", purchaseUrl: "https://shop.example/seats" });
  await team.addOn(1);
  await team.add(["zoe", "bo"]);
  await visit(team.members);
  const overage = page.getByRole("alert").filter({ hasText: "Over the seat limit" });
  await expect(overage).toContainText("3");
  await expect(overage.getByRole("link", { name: "Buy seats" })).toHaveAttribute(
    "href",
    "https://shop.example/seats",
  );

  await page.getByRole("link", { name: "See who is waiting" }).click();
  await expect(page.locator("tbody tr")).toHaveText([/zoe.*Waiting/, /bo.*Waiting/]);
});
