import { changeSettings, confirm, dialog, expect, press, row, test } from "./support/test";

test("an owner creates, renames and deletes a project", async ({ page, team, visit }) => {
  await visit(team.members);
  await press(page, "New subgroup or project");
  await dialog(page).getByLabel("Name").fill("Launch Pad");
  await dialog(page).getByLabel("Kind").selectOption("Project");
  await confirm(page, "Create");
  await expect(row(page, "ana")).toContainText("Inherited from Rocket");

  await changeSettings(page, "Rename project");
  await dialog(page).getByLabel("Name").fill("Tower");
  await dialog(page).getByLabel("Path").fill("tower");
  await confirm(page, "Save");
  await expect(page).toHaveURL(`/groups/${team.id}/tower/-/group_members`);
  await page.getByRole("link", { name: "Up to Rocket" }).click();
  await page.getByRole("link", { name: "Tower" }).click();

  await changeSettings(page, "Delete project");
  await expect(dialog(page).getByRole("button", { name: "Delete project" })).toBeDisabled();
  await dialog(page).getByLabel("to confirm").fill(`${team.id}/tower`);
  await confirm(page, "Delete project");
  await expect(page).toHaveURL(team.members);
  await expect(page.getByText("None yet")).toBeVisible();
});

test("the home page finds a group by name", async ({ page, visit }) => {
  await visit("/");
  await page.getByLabel("Search groups").fill("flight");
  await expect(page.getByText("1 group", { exact: true })).toBeVisible();
  await page.getByRole("link", { name: "flightjs" }).click();
  await expect(page).toHaveURL("/groups/flightjs/-/group_members");
});

test("a sign-in link is spent by Continue, not by opening it", async ({ page, server }) => {
  const link = await server.signInUrl("ana", "/");
  await page.goto(link);
  await page.reload();
  await press(page, "Continue");
  await expect(page.getByRole("heading", { name: "Your groups" })).toBeVisible();
  await page.goto(link);
  await press(page, "Continue");
  await expect(page.getByRole("heading", { name: "This link has expired" })).toBeVisible();
});

test("after signing out, a page leads through sign-in and back", async ({ page, team, visit }) => {
  await visit(team.members);
  await press(page, "Your account");
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page.getByRole("heading", { name: "You’re signed out" })).toBeVisible();

  await page.goto(`${team.usage}?tab=activity`);
  await page.getByRole("link", { name: "Sign in" }).click();
  await page.getByRole("button", { name: /^Sign in as .*\(ana\)/ }).click();
  await expect(page).toHaveURL(`${team.usage}?tab=activity`);
});
