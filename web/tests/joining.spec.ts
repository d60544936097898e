import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { act, actOnSelection, confirm, dialog, expect, press, row, rows, test } from "./support/test";

async function expectAccessible(page: Page) {
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
}

test("people ask by a link, wait for a seat, and see the result live", async ({
  page,
  team,
  visit,
  visitAs,
}) => {
  await team.plan(2);
  await visit(`/groups/${team.id}/-/settings`);
  await press(page, "New link");
  await page.getByLabel("Number of uses").fill("2");
  await expectAccessible(page);
  await press(dialog(page), "Create link");
  const url = new URL(await dialog(page).getByLabel("Link", { exact: true }).inputValue());
  await press(dialog(page), "Close");

  const askers: Page[] = [];
  for (const userId of ["bo", "cy"]) {
    const asker = await visitAs(userId, url.pathname + url.search);
    await asker.getByLabel("Note").fill(`This is ${userId}, from <b>design</b>`);
    await expectAccessible(asker);
    await press(asker, "Ask to join");
    await expect(asker.getByText("has to approve")).toBeVisible();
    askers.push(asker);
  }
  const [bo, cy] = askers as [Page, Page];
  await expect(page.getByText("2 of 2 uses")).toBeVisible();

  await page.goto(`${team.members}?tab=requests`);
  await expect(rows(page)).toHaveText([/This is bo, from <b>design/, /This is cy/]);
  await expectAccessible(page);
  await actOnSelection(page, ["bo@example.com", "cy@example.com"], "Approve");
  await confirm(page, "Approve");
  await expect(page.getByText(/Granted: Bo/)).toContainText("Waiting for a seat: Cy");
  await expect(page.getByRole("alert")).toContainText("1 person is waiting for a seat.");
  await expect(bo.getByRole("heading", { name: "You’re a member of Rocket" })).toBeVisible();
  await expect(cy.getByText("Place in line: 1.")).toBeVisible();

  await team.resize(3);
  await expect(cy.getByRole("heading", { name: "You’re a member of Rocket" })).toBeVisible();
  await expect(page.getByText("No open requests")).toBeVisible();

  await page.getByRole("link", { name: "Settings" }).click();
  await press(page, "Revoke");
  await confirm(page, "Revoke");
  await expect(page.getByText("There are no links.")).toBeVisible();
  await cy.reload();
  await expect(cy.getByRole("heading", { name: "This link doesn’t work" })).toBeVisible();
});

test("a member asks for a seat from their own page", async ({ page, team, visit, visitAs }) => {
  await team.add(["bo"]);
  await team.addOn(1, { autoAssign: false });
  await visit(team.duoPro);
  const bo = await visitAs("bo", `/groups/${team.id}/-/my_seats?add_on=code_suggestions`);
  const ask = async () => {
    await press(bo, "Request a seat");
    await bo.getByLabel("Note").fill("For the migration");
    await confirm(bo, "Send request");
    await expect(row(page, "For the migration")).toContainText("Needs approval");
  };
  await ask();
  await expectAccessible(bo);
  await press(bo, "Withdraw request");
  await expect(row(page, "For the migration")).toBeHidden();

  await ask();
  await act(page, "For the migration", "Decline");
  await confirm(page, "Decline");
  await expect(bo.getByText("Your request was declined.")).toBeVisible();

  await ask();
  await act(page, "For the migration", "Approve");
  await confirm(page, "Approve");
  await expect(bo.getByText("You have a seat of Duo Pro.")).toBeVisible();
  await expect(page.getByText("1 of 1 seat assigned")).toBeVisible();
});

test("users at a verified domain find the group at home", async ({ page, team, visit, visitAs, server }) => {
  const domain = `${team.id}.example`;
  const id = `eve.${team.id}`;
  await server.call("upsertUsers", { users: [{ id, username: id, name: "Eve", email: `eve@${domain}` }] });
  await visit(`/groups/${team.id}/-/settings`);
  await expect(page.getByText("None is verified.")).toBeVisible();
  await server.call("setDomains", { groupId: team.id, domains: [domain] });
  await press(page, "Change who can join");
  await page.getByLabel("Users at your domains").selectOption("can ask to join");
  await page.getByLabel("Role", { exact: true }).selectOption("Reporter");
  await confirm(page, "Save");
  await expect(page.getByText("can ask to join, as Reporter.")).toBeVisible();
  await expectAccessible(page);

  const eve = await visitAs(id, "/");
  await press(eve, "Ask to join");
  await confirm(eve, "Ask to join");
  await expect(eve.getByRole("region", { name: "Your requests" })).toContainText("has to approve");
  await expectAccessible(eve);
  await page.goto(`${team.members}?tab=requests`);
  await act(page, "Eve", "Approve");
  await confirm(page, "Approve");
  await expect(eve.getByRole("link", { name: /Rocket.*Reporter/ })).toBeVisible();
});
