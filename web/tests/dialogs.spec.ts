import { deafen } from "./support/network";
import {
  act,
  actOnSelection,
  button,
  changeSettings,
  confirm,
  dialog,
  expect,
  press,
  row,
  rows,
  test,
} from "./support/test";

test("a change to several people names them, and presets nothing on which they differ", async ({
  page,
  server,
  team,
  visit,
}) => {
  await team.add(["bo", "cy"]);
  await server.call("updateMembers", { groupId: team.id, userIds: ["cy"], expiresOn: "2099-03-01" });
  await visit(team.members);
  await page.getByLabel("Select all on this page").check();
  await actOnSelection(page, [], "Change role");
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    /Ana.*Owner/,
    /Bo.*Developer/,
    /Cy.*Developer/,
  ]);
  await expect(dialog(page).getByLabel("Role", { exact: true })).toHaveValue("");
  await expect(dialog(page)).toContainText("This changes your own access too.");
  await expect(button(dialog(page), "Save")).toBeDisabled();
  await confirm(page, "Cancel");

  await row(page, "ana").getByRole("checkbox").uncheck();
  await actOnSelection(page, [], "Change expiry");
  await expect(dialog(page).getByRole("listitem")).toHaveText([/Bo.*Never/, /Cy.*Mar 1, 2099/]);
  await page.getByLabel("Access expires").fill("2099-05-01");
  await page.getByLabel("Access expires").clear();
  await expect(button(dialog(page), "Save")).toBeDisabled();
  await page.getByLabel("Never, for all of them").check();
  await confirm(page, "Save");
  await expect(row(page, "cy")).toContainText("Never");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(0);
});

test("a tick ends with its row or its filter, and counts on other pages", async ({ page, team, visit }) => {
  await team.add(["dee", "jun", ...(await team.newUsers(24))]);
  await visit(team.members);
  await row(page, "dee").getByRole("checkbox").check();
  await team.remove(["dee"]);
  await expect(page.getByRole("group", { name: "Selected rows" })).toBeHidden();
  await team.add(["dee"]);
  await expect(row(page, "dee").getByRole("checkbox")).not.toBeChecked();

  await row(page, "dee").getByRole("checkbox").check();
  await page.getByLabel("Filter by role").selectOption("Developer");
  await expect(page.getByText("26 members")).toBeVisible();
  await expect(page.getByRole("group", { name: "Selected rows" })).toBeHidden();

  await row(page, "jun").getByRole("checkbox").check();
  await press(page, "Next");
  await actOnSelection(page, ["User 00024"], "Remove");
  await expect(dialog(page).getByRole("listitem")).toHaveText(["Jun Park", "User 00024"]);
  await confirm(page, "Remove");
  // The emptied last page gives way to the one before it.
  await expect(rows(page)).toHaveCount(24);
  await expect(row(page, "jun")).toBeHidden();
  await expect(page.getByRole("group", { name: "Selected rows" })).toBeHidden();
});

test("Change seats follows billing, and previews the loss that has become one", async ({
  page,
  team,
  visit,
}) => {
  await team.plan(20, { selfServe: true });
  await team.addOn(3);
  await team.add(await team.newUsers(8));
  await visit(team.duoPro);
  await press(page, "Change seats");
  await page.getByLabel("Total seats").fill("4");
  await team.addOn(9);
  await expect(dialog(page)).toContainText("The total went from 3 to 9 while this was open.");
  await expect(dialog(page)).toContainText(/User 00008.* will lose a seat of Duo Pro/);
});

test("Change seats saves nothing over a change that it hasn't heard of", async ({ page, team, visit }) => {
  await team.plan(20, { selfServe: true });
  await team.addOn(3);
  await deafen(page);
  await visit(team.duoPro);
  await press(page, "Change seats");
  await page.getByLabel("Total seats").fill("4");
  await page.route("**/graphql", async (route) => {
    if (route.request().postData()?.includes("mutation UpdateSeats")) await team.addOn(9);
    await route.fallback();
  });
  await press(dialog(page), "Save");
  await expect(dialog(page)).toContainText("changed from 3 to 9, so nothing was saved");
  await expect(page.getByText("1 of 9 seats")).toBeVisible();
});

test("Rename, Policy and Change role, left open, keep another window's change", async ({
  page,
  team,
  visit,
  openWindow,
}) => {
  await team.child("Design", "GROUP");
  await team.addOn(3);
  await team.add(["bo"]);
  await visit(team.duoPro);
  const other = await openWindow(team.duoPro);
  await press(page, "Policy");
  await dialog(page).getByLabel("idle days").fill("30");
  await press(other, "Policy");
  await dialog(other).getByRole("checkbox", { name: "Design" }).check();
  await confirm(other, "Save");
  await expect(dialog(page).getByRole("checkbox", { name: "Design" })).toBeChecked();
  await confirm(page, "Save");
  await expect(other.getByText("in 1 group · Reclaimed after 30 idle days")).toBeVisible();

  for (const window of [page, other]) {
    await window.goto(team.members);
    await act(window, "bo", "Change role");
  }
  await dialog(other).getByLabel("Role", { exact: true }).selectOption("Guest");
  await confirm(other, "Save");
  await expect(dialog(page).getByLabel("Role", { exact: true })).toHaveValue("GUEST");
  await confirm(page, "Cancel");

  await changeSettings(page, "Rename");
  await dialog(page).getByLabel("Name").fill("Comet");
  await changeSettings(other, "Rename");
  await dialog(other).getByLabel("Path").fill(`${team.id}-moved`);
  await confirm(other, "Save");
  await expect(dialog(page).getByLabel("Path")).toHaveValue(`${team.id}-moved`);
  await confirm(page, "Save");
  await expect(other.getByText("Everyone with access to Comet.")).toBeVisible();
  await expect(other).toHaveURL(`/groups/${team.id}-moved/-/group_members`);
});

test("Transfer offers the next in line first, no bot, and only someone in sight", async ({
  page,
  team,
  visit,
}) => {
  await team.addOn(1);
  await team.add(["kit", "release-bot", "dee", ...(await team.newUsers(110))]);
  await visit(team.duoPro);
  await expect(page.getByText("112 waiting")).toBeVisible();
  await act(page, "ana", "Transfer seat");
  const offered = dialog(page).getByRole("radiogroup").locator("label");
  await expect(offered).toHaveText([/kit/, /dee/, /00001/, /00002/, /00003/, /00004/]);
  await dialog(page).getByRole("radio", { name: "kit" }).check();
  const search = dialog(page).getByLabel("Give it to");
  await search.fill("dee");
  await search.press("Enter");
  await expect(offered).toHaveText([/dee/]);
  await expect(button(dialog(page), "Transfer")).toBeDisabled();
  await search.fill("release");
  await expect(dialog(page)).toContainText("Found nobody who could take the seat.");
});

test("assigning all leaves out a bot, and unassigning says who gets the seat", async ({
  page,
  team,
  visit,
}) => {
  await team.addOn(2, { autoAssign: false });
  await team.add(["bo", "release-bot"]);
  await visit(team.duoPro);
  await expect(row(page, "release-bot")).toContainText("Not eligible");
  await page.getByLabel("Select all on this page").check();
  await actOnSelection(page, [], "Assign seat");
  await expect(dialog(page).getByRole("listitem")).toHaveText(["Ana Núñez", "Bo Lindqvist"]);
  await confirm(page, "Assign");
  await expect(page.getByText("2 of 2")).toBeVisible();

  await team.addOn(2, { autoAssign: true });
  await team.add(["cy"]);
  await row(page, "bo").getByRole("switch").click();
  await expect(dialog(page)).toContainText("Cy Okafor will get a seat");
  await confirm(page, "Cancel");
  await expect(row(page, "bo").getByRole("switch")).toBeChecked();
});
