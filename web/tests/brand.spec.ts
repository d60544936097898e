import { AxeBuilder } from "@axe-core/playwright";
import { test } from "./support/acme";
import { act, button, confirm, dialog, expect, invite, press, pressInMenu, row } from "./support/test";

test("the pages have the product's name, words and colour, and link home", async ({ page, team, visit }) => {
  await visit("/");
  await expect(page).toHaveTitle("Your organizations · Acme");
  await expect(page.getByRole("link", { name: "Acme" })).toHaveAttribute("href", "https://app.acme.example");
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    for (const [path, text] of [
      [team.usage, /all its boards.*Roles that take a seat: Editor, Admin, and Owner/],
      [team.members, "Billing admin"],
    ] as const) {
      await page.goto(path);
      await expect(row(page, "bo")).toBeVisible();
      await expect(page.locator("body")).toContainText(text);
      await expect(page.locator("body")).not.toContainText(/seatwarden|group|project/i, {
        useInnerText: true,
      });
      expect((await new AxeBuilder({ page }).withRules("color-contrast").analyze()).violations).toEqual([]);
    }
    await page.screenshot({ path: test.info().outputPath(`${colorScheme}.png`) });
  }

  await press(page, "New board");
  await expect(dialog(page).getByLabel("Kind")).toBeHidden();
  await dialog(page).getByLabel("Name").fill("Group project");
  await press(dialog(page), "Create");
  await expect(page.getByText("Everyone with access to Group project.")).toBeVisible();
  await expect(page.getByText("Board · Owner")).toBeVisible();
});

test("who manages members but not seats grants no role that does", async ({ page, team, visit }) => {
  await visit(team.members, "bo");
  await press(page, "Actions for cy");
  await expect(page.getByRole("menuitem")).toHaveText(["Change role", "Change expiry", "Suspend", "Remove"]);
  await pressInMenu(page, "Escape");
  await expect(page.getByRole("link", { name: "Usage quotas" })).toBeHidden();
  await press(page, "Invite members");
  const role = dialog(page).getByLabel("Role");
  await expect(role.getByRole("option")).toHaveText(["Viewer", "Editor", "Admin"]);
  await expect(role).toHaveValue("EDITOR");
});

test("who manages seats but not members is offered nothing that changes one", async ({
  page,
  team,
  visit,
}) => {
  await visit(team.members, "cy");
  for (const path of [team.members, team.usage]) {
    await page.goto(path);
    await press(page, "Actions for bo");
    await expect(page.getByRole("menuitem")).toHaveText(["Explain access", "View history"]);
    await expect(button(page, "Invite members")).toBeHidden();
  }
});

test("dialogs say when invitations or a suspension will end", async ({ page, team, visit }) => {
  await team.resize(5);
  await visit(team.members, "bo");
  await invite(page, "dee@example.org");
  await visit(team.members);
  await act(page, "bo", "Change role");
  await dialog(page).getByLabel("Role").selectOption("Viewer");
  await expect(dialog(page)).toContainText("1 invitation will end");
  await confirm(page, "Cancel");
  await act(page, "bo", "Suspend");
  await expect(dialog(page)).toContainText("1 invitation will end");
  await confirm(page, "Suspend");
  await expect(row(page, "bo")).toContainText("Suspended");
  await act(page, "bo", "Remove");
  await expect(dialog(page)).toContainText("The suspension of bo ends with their last membership in Rocket.");
  await expect(dialog(page)).not.toContainText("invitation");
});
