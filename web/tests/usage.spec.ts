import { act, actOnSelection, confirm, dialog, expect, press, row, rows, test } from "./support/test";

test("the Seats tab shows live figures, the term, and why each person counts", async ({
  page,
  team,
  visit,
}) => {
  const project = await team.child("Flight", "PROJECT");
  await team.plan(10, { selfServe: true });
  await team.add(["bo"], "GUEST");
  await project.add(["bo", "cy"]);
  await visit(team.usage);
  const figures = page.locator("dt + dd");
  await expect(figures).toHaveText(["3", "0", "7", "3", "0"]);
  await expect(row(page, "bo")).toContainText("Guest in Rocket");
  await expect(row(page, "bo")).toContainText("Developer in Flight");

  await team.invite(["kim@example.org"]);
  await act(page, "bo", "Remove");
  await confirm(page, "Remove");
  await expect(figures).toHaveText(["2", "1", "7", "3", "0"]);

  await press(page, "Change seats");
  await page.getByLabel("Total seats").fill("2");
  await press(dialog(page), "Save");
  await expect(dialog(page).getByRole("status")).toContainText("3");
  await page.getByLabel("Total seats").fill("12");
  await confirm(page, "Save");
  await expect(page.getByRole("img", { name: /3 used, 12 bought/ })).toBeVisible();

  await page.getByRole("tab", { name: "Activity" }).click();
  await expect(page.getByRole("list", { name: "Activity" }).getByRole("listitem").first()).toContainText(
    "12",
  );
});

test("seats are switched, assigned in bulk and transferred", async ({ page, team, visit }) => {
  await team.addOn(2, { autoAssign: false });
  await team.add(["bo", "cy", "dee"]);
  await visit(team.duoPro);
  const seat = (username: string) => row(page, username).getByRole("switch");
  const holders = rows(page).filter({ has: page.getByRole("switch", { checked: true }) });
  await seat("ana").click();
  await expect(page.getByText("1 of 2")).toBeVisible();
  await seat("ana").click();
  await confirm(page, "Unassign");
  await expect(row(page, "ana")).toContainText("Released");

  await actOnSelection(page, ["bo", "cy"], "Assign seat");
  await confirm(page, "Assign");
  await expect(holders).toHaveText([/bo/, /cy/]);
  await seat("dee").click();
  await expect(page.getByRole("status").filter({ hasText: /needs|free/ })).toBeVisible();
  await expect(seat("dee")).not.toBeChecked();

  await act(page, "bo", "Transfer seat");
  await dialog(page).getByLabel("Give it to").fill("dee");
  await dialog(page).getByRole("radio", { name: "dee" }).check();
  await confirm(page, "Transfer");
  await expect(holders).toHaveText([/cy/, /dee/]);

  await actOnSelection(page, ["cy", "dee"], "Unassign seat");
  await confirm(page, "Unassign");
  await expect(page.getByText("0 of 2")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("lowering an add-on shows first who would lose a seat", async ({ page, team, visit }) => {
  await team.plan(10, { selfServe: true });
  await team.addOn(3);
  await team.add(["bo", "cy"]);
  await visit(team.duoPro);
  await expect(page.getByText("3 of 3")).toBeVisible();
  await press(page, "Change seats");
  await page.getByLabel("Total seats").fill("2");
  await expect(dialog(page)).toContainText("Cy Okafor will lose a seat of Duo Pro.");
  await confirm(page, "Save");
  await page.getByLabel("Filter by state").selectOption("Waiting");
  await expect(rows(page)).toHaveText([/cy/]);
});

test("the policy limits automatic seats to a subgroup", async ({ page, team, visit }) => {
  const design = await team.child("Design", "GROUP");
  await team.addOn(5, { autoAssign: false });
  await team.add(["bo"]);
  await design.add(["cy"]);
  await visit(team.duoPro);
  await press(page, "Policy");
  await dialog(page).getByRole("switch").check();
  await dialog(page).getByRole("checkbox", { name: "Design" }).check();
  await dialog(page).getByLabel("idle days").fill("30");
  await confirm(page, "Save");
  await expect(
    page.getByText("Assigned automatically in 1 group · Reclaimed after 30 idle days"),
  ).toBeVisible();
  await expect(rows(page)).toHaveText([/ana.*No seat/, /bo.*No seat/, /cy.*Assigned/]);
});
