import { connection, expect, row, test } from "./support/test";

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

test("a session that ends elsewhere takes its page away", async ({ page, team, visit }) => {
  await visit(team.members);
  await expect(connection(page)).toHaveText("Live");
  await page.request.post("/auth/sign-out");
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
