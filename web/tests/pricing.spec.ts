import type { Page } from "@playwright/test";
import type { Team } from "./support/team";
import { confirm, dialog, entriesField, expect, press, row, rows, test } from "./support/test";

/** Has the demo desk play a model for the team. */
async function play(desk: Page, team: Team, model: string) {
  await desk.getByLabel("Group", { exact: true }).selectOption({ label: team.id });
  await press(desk.getByRole("group", { name: "Pricing models" }), model);
  await expect(desk.getByText(`Now playing: ${model}.`)).toBeVisible();
}

test("a plan that follows use has no banner and no debt", async ({ page, team, visit, openWindow }) => {
  await team.plan(1, { seatControl: "ALLOW_OVERAGES", selfServe: true });
  await team.add(["bo"]);
  await visit(team.members);
  await expect(page.getByRole("alert")).toContainText("Over the seat limit");
  await play(await openWindow("/demo"), team, "Pay as you grow");
  await expect(page.getByRole("alert")).toBeHidden();

  await press(page, "Invite members");
  await entriesField(page).pressSequentially("cy,dee,");
  await expect(dialog(page)).toContainText("Adds 2 seats to the bill.");
  await press(dialog(page), "Invite");
  await confirm(page, "Done");

  await page.goto(team.usage);
  await expect(page.getByText("4 seats on the bill")).toBeVisible();
  await expect(page.getByText("Owed")).toBeHidden();
  await expect(page.getByRole("button", { name: "Change seats" })).toBeHidden();
});

test("a trial counts down, ends, and goes once it is paid for", async ({ page, team, visit, openWindow }) => {
  await visit(team.members);
  const desk = await openWindow("/demo");
  await play(desk, team, "14-day trial");
  await expect(page.getByText(/1[34] days left in the trial/)).toBeVisible();
  await press(desk, "End trial");
  await expect(page.getByText("The trial ended on")).toBeVisible();
  await press(desk, "Convert trial");
  await expect(page.getByText("The trial ended on")).toBeHidden();
});

test("dormant people are counted and listed apart", async ({ page, team, visit, openWindow }) => {
  await team.add(["bo", "cy"]);
  await visit(team.usage);
  const desk = await openWindow("/demo");
  await play(desk, team, "Only active people");
  await expect(page.getByText("2 seats on the bill")).toBeVisible();
  await page.getByLabel("Filter by seat").selectOption("Take no seat");
  await expect(rows(page)).toHaveText([/cy.*Dormant/]);

  await press(desk, "Everyone uses it");
  await expect(page.getByText("3 seats on the bill")).toBeVisible();
});

test("a family is one choice, when inviting and afterwards", async ({ page, team, visit, openWindow }) => {
  await visit(team.members);
  await play(await openWindow("/demo"), team, "Seat types");
  await press(page, "Invite members");
  await entriesField(page).pressSequentially("bo,");
  await dialog(page).getByLabel("Seat type").selectOption("editor");
  await press(dialog(page), "Invite");
  await confirm(page, "Done");

  await page.goto(`${team.usage}?tab=add-on.editor`);
  const seatOf = (username: string) => row(page, username).getByLabel("Seat type");
  await expect(seatOf("bo")).toHaveValue("editor");
  await expect(seatOf("ana")).toHaveValue("viewer");
  await seatOf("ana").selectOption("editor");
  await expect(dialog(page)).toContainText("will give up a seat of Viewer");
  await confirm(page, "Assign");
  await expect(seatOf("ana")).toHaveValue("editor");
});
