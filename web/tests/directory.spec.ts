import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { act, confirm, dialog, expect, press, row, test } from "./support/test";

/** Makes a token on the settings page, and gives a function that calls with it as a directory does. */
async function connect(page: Page) {
  await press(page, "New token");
  await expect(dialog(page)).toContainText("while you are an owner, unless another owner takes it over");
  await press(dialog(page), "Make token");
  const baseUrl = await page.getByRole("textbox", { name: "Base URL" }).inputValue();
  const token = await page.getByRole("textbox", { name: "Token" }).inputValue();
  await confirm(page, "Done");
  const headers = { authorization: `Bearer ${token}` };
  return async (user: object) =>
    (await fetch(`${baseUrl}/Users`, { method: "POST", headers, body: JSON.stringify(user) })).status;
}

test("an owner connects a directory, and sees its calls and whom it manages", async ({
  page,
  team,
  visit,
  server,
}) => {
  const user = { id: `ida.${team.id}`, username: `ida.${team.id}`, name: "Ida", email: "ida@rocket.example" };
  await server.call("upsertUsers", { users: [user] });
  await server.call("setDomains", { groupId: team.id, domains: ["rocket.example"] });
  await visit(`/groups/${team.id}/-/settings`);
  const card = page.getByRole("region", { name: "Directory (SCIM)" });
  await expect(card).toContainText("Not connected");
  const create = await connect(page);
  await expect(card).toContainText("It works while you are an owner.");

  expect(await create({ userName: user.email })).toBe(201);
  expect(await create({ userName: "jo", active: "perhaps" })).toBe(400);
  await expect(card.getByRole("row").nth(1)).toContainText("active must be of the type boolean.");
  await press(card, "Steps for Okta");
  await expect(card.getByText("Tick Push New Users")).toBeVisible();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);

  await page.getByRole("link", { name: "Members" }).click();
  await expect(row(page, "Ida")).toContainText("Directory");
  await expect(row(page, "ana")).not.toContainText("Directory");
  await act(page, "Ida", "Remove");
  await expect(dialog(page)).toContainText("Your directory manages Ida");
  await press(dialog(page), "Cancel");

  await page.getByRole("link", { name: "Settings" }).click();
  await press(card, "Revoke tokens");
  await confirm(page, "Revoke");
  await expect(card).toContainText("No token works");
  expect(await create({ userName: "jo" })).toBe(401);
});

test("removing an owner warns of their token, which another can take over", async ({ page, team, visit }) => {
  await team.add(["bo"], "OWNER");
  await visit(`/groups/${team.id}/-/settings`, "bo");
  const create = await connect(page);

  await visit(team.members);
  await act(page, "bo", "Remove");
  await expect(dialog(page)).toContainText("token will end");
  await press(dialog(page), "Take it over");
  await expect(dialog(page)).not.toContainText("token");
  await confirm(page, "Remove");
  expect(await create({ userName: "jo" })).toBe(201);
});
