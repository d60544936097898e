import { button, confirm, expect, press, pressInMenu, row, test } from "./support/test";

test("staff are offered nothing that they would be refused", async ({ page, team, visitAsStaff }) => {
  await team.plan(9, { trialEndsOn: "2099-01-01", purchaseUrl: "https://example.org/buy" });
  await team.add(["bo", "cy"]);
  await (await team.child("Design", "GROUP")).add(["cy"], "OWNER");
  const [invitation = ""] = await team.invite(["kim@example.org"]);
  await visitAsStaff(team.members);
  for (const [path, action] of [
    [team.members, "Suspend"],
    [team.usage, "Remove"],
  ] as const) {
    await page.goto(path);
    for (const [username, offered] of Object.entries({ ana: 0, bo: 1, cy: 0 })) {
      await row(page, username).getByRole("button", { name: "Actions for" }).click();
      await expect(page.getByRole("menuitem", { name: "View history" })).toBeVisible();
      await expect(page.getByRole("menuitem", { name: action })).toHaveCount(offered);
      await pressInMenu(page, "Escape");
      await expect(page.getByRole("menu")).toHaveCount(0);
    }
    await expect(page.getByText(/^Buy /)).toHaveCount(0);
  }
  for (const path of [invitation, (await team.joinLink()).path]) {
    await page.goto(path);
    await expect(page.getByText("support staff, who can’t join")).toBeVisible();
    await expect(page.locator("#content").locator("a, button")).toHaveCount(0);
  }
});

test("read-only staff may read Settings", async ({ page, server, team, visitAsStaff }) => {
  await team.joinLink();
  await server.call("setDomains", { groupId: team.id, domains: [`${team.id}.example`] });
  await server.call("createScimToken", { groupId: team.id });
  await visitAsStaff(team.members, true);
  await page.getByRole("link", { name: "Settings" }).click();
  for (const text of ["Needs approval", `${team.id}.example`, "Token made"])
    await expect(page.getByText(text)).toBeVisible();
  await expect(page.locator("#content").getByRole("button")).toHaveText([
    /Steps for Okta/,
    /Steps for Entra/,
  ]);
  await page.screenshot({ path: test.info().outputPath("settings.png"), fullPage: true });
});

test("a pushed group offers no new subgroup", async ({ page, server, team, visit }) => {
  const { token } = await server.call<{ token: string }>("createScimToken", { groupId: team.id }, "token");
  await fetch(`${server.url}/scim/v2/Groups`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body: JSON.stringify({ displayName: "Sales" }),
  });
  await visit(team.members);
  await expect(button(page, "New subgroup or project")).toBeVisible();
  await page.getByRole("link", { name: "Sales" }).click();
  await expect(page.getByText("Everyone with access to Sales.")).toBeVisible();
  await expect(button(page, "New subgroup or project")).toBeHidden();
});

test("a used-up link shows no form to the person who used it", async ({ page, team, visit }) => {
  await visit((await team.joinLink({ maxUses: 1 })).path, "bo");
  await press(page, "Ask to join");
  await press(page, "Withdraw request");
  await expect(page.getByText("That link has been used as often as it may be.")).toBeVisible();
  await expect(button(page, "Ask to join")).toBeHidden();
});

test("a member of only a project has the top-level group's Your seats, which mail links to", async ({
  page,
  team,
  visit,
}) => {
  await team.addOn(1, { autoAssign: false });
  await (await team.child("Flight", "PROJECT")).add(["bo"]);
  await visit(team.members, "bo");
  await expect(page.getByText("You aren’t a member of this group itself.")).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("above.png") });
  await page.goto(team.mySeats);
  await press(page, "Request a seat");
  await confirm(page, "Send request");
  await expect(page.getByText("You have asked for a seat of Duo Pro.")).toBeVisible();
});

test("a failed export says why", async ({ page, team, visit }) => {
  await visit(`${team.members}?search=${"x".repeat(300)}`);
  await press(page, "Export CSV");
  await expect(page.getByRole("status").filter({ has: button(page, "Hide message") })).toContainText("255");
  await page.route("**/members.csv?*", (route) => route.abort());
  await press(page, "Export CSV");
  await expect(page.getByText("The server can’t be reached.")).toBeVisible();
});
