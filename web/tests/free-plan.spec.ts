import { join } from "node:path";
import { confirm, dialog, expect, press, row, test } from "./support/test";

test.use({
  command: "serve",
  settings: { SEATWARDEN_PRODUCT_FILE: join(import.meta.dirname, "support/free.yaml") },
});

// This product has no usernames.
test.beforeEach(async ({ server }) => {
  const names = { ana: "Ana Núñez", bo: "Bo Lind", cy: "Cy Marsh", di: "Di Rao" };
  const users = Object.entries(names).map(([id, name]) => ({ id, name, email: `${id}@example.com` }));
  await server.call("upsertUsers", { users });
});

test("an owner who is over the free plan is shown how to upgrade, until there is room", async ({
  page,
  server,
  team,
  visit,
}) => {
  await team.plan(5);
  await team.add(["bo", "cy", "di"]);
  await visit(team.usage);
  await expect(page.getByText("4 of 5 seats used")).toBeVisible();
  await server.call("cancelPlan", { groupId: team.id });
  await expect(page.getByText("4 of 3 seats used")).toBeVisible();
  await page.goto(team.members);
  const banner = page.getByRole("alert").filter({ hasText: "Until you upgrade or make room" });
  await expect(banner.getByRole("link")).toHaveAttribute(
    "href",
    `https://app.acme.example/${team.id}/upgrade`,
  );
  await page.screenshot({ path: test.info().outputPath("over.png") });
  await team.remove(["di"]);
  await expect(banner).toBeHidden();
});

test("someone without a username is picked from the suggestions", async ({ page, team, visit }) => {
  await team.add(["bo"]);
  await visit((await team.child("Web", "PROJECT")).members);
  await press(page, "Invite members");
  await dialog(page).getByLabel("Usernames or email addresses").fill("lind");
  await page.getByRole("option", { name: "Bo Lind" }).click();
  await dialog(page).getByLabel("Role").selectOption("MAINTAINER");
  await page.screenshot({ path: test.info().outputPath("picked.png") });
  await press(dialog(page), "Invite");
  await confirm(page, "Done");
  await expect(row(page, "Bo Lind")).toContainText("Maintainer");
});

test("accepting and joining lead into the host's product", async ({ server, team, visitAs }) => {
  const [invitation] = await team.invite(["eve@example.com"]);
  await server.call("upsertUsers", { users: [{ id: "eve", email: "eve@example.com" }] });
  const link = await team.joinLink({ needsApproval: false });
  for (const [userId, path, action] of [
    ["eve", `/invitations/accept${new URL(invitation ?? "").search}`, "Accept invitation"],
    ["cy", link.path, "Join"],
  ] as const) {
    const page = await visitAs(userId, path);
    await page.route("http://127.0.0.1/product/*", (route) => route.fulfill({ body: "The host's product" }));
    await press(page, action);
    await expect(page).toHaveURL(`http://127.0.0.1/product/${team.id}`);
  }
});
