import { button, confirm, connection, dialog, entriesField, expect, press, row, test } from "./support/test";

const signedOut = { name: "You’re signed out" };

test("signing out ends every window, live or not", async ({ page, team, visit, openWindow }) => {
  await visit("/");
  const [members, home] = [await openWindow(team.members), await openWindow("/")];
  await expect(connection(members)).toHaveText("Live");
  await expect(home.getByRole("link", { name: "Rocket" }).first()).toBeVisible();
  await page.getByRole("button", { name: "Your account" }).click();
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  for (const window of [page, members, home]) {
    await expect(window.getByRole("heading", signedOut)).toBeVisible();
  }
});

test("a session that ends elsewhere takes its page away", async ({ page, server, team, visit }) => {
  await visit(team.members);
  await expect(connection(page)).toHaveText("Live");
  await server.call("revokeUserTokens", { userId: "ana" }, "");
  await expect(page).toHaveURL(/\/demo\?return_to=/);
});

test("signing in over a session hands its windows to the new user", async ({ team, visit, openWindow }) => {
  await visit("/");
  const members = await openWindow(team.members);
  await expect(row(members, "ana")).toBeVisible();
  // A request still on its way with the old cookie would be refused, and send the window to sign in.
  await expect(connection(members)).toHaveText("Live");
  await members.waitForLoadState("networkidle");
  await visit("/", "bo");
  await expect(members.getByRole("heading", { name: "Page not found" })).toBeVisible();
});

test("an open dialog outlasts its session, and carries on after signing in again", async ({
  page,
  context,
  server,
  team,
  visit,
}) => {
  await visit(team.members);
  await press(page, "Invite members");
  await entriesField(page).fill("bo, half-typ");
  await server.call("revokeUserTokens", { userId: "ana" }, "");
  await expect(dialog(page)).toContainText("Your session has ended.");
  await page.screenshot({ path: test.info().outputPath("ended.png") });

  const [tab] = await Promise.all([
    context.waitForEvent("page"),
    dialog(page).getByRole("link", { name: "Sign in" }).click(),
  ]);
  await tab.getByRole("button", { name: "Sign in as Ana" }).click();
  await expect(dialog(page)).not.toContainText("Your session has ended.");
  await expect(entriesField(page)).toHaveValue("half-typ");
  await press(dialog(page), "Invite");
  await confirm(page, "Done");
  await expect(row(page, "bo")).toBeVisible();
});

test("a dialog that outlasts its session is not handed to the next user", async ({
  server,
  team,
  visit,
  openWindow,
}) => {
  await team.add(["bo"], "OWNER");
  await visit("/");
  const members = await openWindow(team.members);
  await press(members, "Invite members");
  await server.call("revokeUserTokens", { userId: "ana" }, "");
  await expect(dialog(members)).toContainText("Your session has ended.");
  await visit("/", "bo");
  await expect(dialog(members)).toBeHidden();
  await expect(button(members, "Invite members")).toBeVisible();
});
