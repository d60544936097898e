import {
  actOnSelection,
  button,
  dialog,
  dropFile,
  entriesField,
  expect,
  paste,
  press,
  row,
  rows,
  test,
} from "./support/test";

test("pasted and typed text give the same people", async ({ page, team, visit }) => {
  const text = "bo, cy, new@example.org";
  for (const [name, enter] of [
    ["Pasted", () => paste(page, text)],
    ["Typed", () => entriesField(page).pressSequentially(text)],
  ] as const) {
    await visit((await team.child(name, "PROJECT")).members);
    await press(page, "Invite members");
    await enter();
    await press(dialog(page), "Invite");
    await expect(dialog(page).getByRole("listitem")).toHaveText([
      /\(bo\).*Added/,
      /\(cy\).*Added/,
      /new@.*Invited/,
    ]);
  }
});

test("an import finds the expiry column, lets another be chosen, and lists those that it didn't read", async ({
  page,
  team,
  visit,
}) => {
  await visit(team.members);
  await press(page, "Invite members");
  await dropFile(page, "team.csv", "Name,Email,End date,Leaves\nKim,kim@example.org,2099-03-31,2098-01-31\n");
  const listed = dialog(page).getByRole("listitem");
  await expect(listed).toHaveText([/Expires Mar 31, 2099 \(UTC\)/]);
  await expect(dialog(page)).toContainText("Columns that are not read: “Name”, “Leaves”.");
  await page.screenshot({ path: test.info().outputPath("columns.png") });
  await page.getByLabel("Expiry column").selectOption("Leaves");
  await expect(listed).toHaveText([/Expires Jan 31, 2098/]);
  await expect(dialog(page)).toContainText("Columns that are not read: “Name”, “End date”.");
});

test("a number that isn't whole is kept as typed, and is not sent", async ({ page, team, visit }) => {
  await team.plan(3, { selfServe: true });
  await team.addOn(3);
  for (const [path, opener, label, typed, submit] of [
    [team.usage, "Change seats", "Total seats", "4.5", "Save"],
    [team.duoPro, "Policy", "idle days", "-30", "Save"],
    [team.settings, "New link", "Number of uses", "1,5", "Create link"],
  ] as const) {
    await visit(path);
    await press(page, opener);
    const field = dialog(page).getByLabel(label);
    await field.clear();
    await field.pressSequentially(typed);
    await field.press("Enter");
    await expect(dialog(page)).toContainText("Give a whole number");
    await expect(field).toHaveValue(typed);
    await expect(button(dialog(page), submit)).toBeVisible();
    expect(await field.evaluate((input: HTMLInputElement) => input.form?.checkValidity())).toBe(false);
  }
});

test("a tick stays with a row that moves to another page, and follows it there", async ({
  page,
  server,
  team,
  visit,
}) => {
  const users = await team.newUsers(24);
  await team.add(users);
  const [last = "", lastButOne = ""] = users.toReversed();
  await visit(team.members);
  for (const name of ["User 00022", "User 00023", "User 00024"])
    await row(page, name).getByRole("checkbox").check();
  const bar = page.getByRole("group", { name: "Selected rows" });
  await team.add(["bo", "cy", "dee"]);
  await expect(bar).toContainText("3 selected, 3 on other pages");

  await server.call("updateMembers", { groupId: team.id, userIds: [last], role: "GUEST" });
  await team.remove([lastButOne]);
  await expect(bar).toContainText("2 selected, 2 on other pages");
  await actOnSelection(page, [], "Change role");
  await expect(dialog(page).getByRole("listitem")).toHaveText([/00022.*Developer/, /00024.*Guest/]);
});

test("ticks on invitations and on seats end when their rows leave the list from another page", async ({
  page,
  server,
  team,
  visit,
}) => {
  const bar = page.getByRole("group", { name: "Selected rows" });
  const [link = ""] = await team.invite(["first@example.org", "second@example.org"]);
  await visit(`${team.members}?tab=invitations`);
  await page.getByLabel("Select all on this page").check();
  await team.invite(Array.from({ length: 25 }, (_, n) => `later${n}@example.org`));
  await expect(bar).toContainText("2 selected, 2 on other pages");
  await server.call("acceptInvitation", { token: new URL(link).searchParams.get("token"), userId: "kit" });
  await expect(bar).toContainText("1 selected, 1 on other pages");

  await team.addOn(2);
  await team.add(["bo", "cy", ...(await team.newUsers(25))]);
  await page.goto(`${team.duoPro}&state=WAITING`);
  for (const name of ["bo", "cy"]) await row(page, name).getByRole("checkbox").check();
  await press(page, "Next");
  await expect(rows(page)).toHaveCount(2);
  await team.addOn(3);
  await expect(bar).toContainText("1 selected, 1 on other pages");
});
