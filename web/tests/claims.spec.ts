import { cut, hold, loseReply } from "./support/network";
import {
  act,
  actOnSelection,
  button,
  changeSettings,
  confirm,
  connection,
  dialog,
  expect,
  press,
  row,
  rows,
  test,
} from "./support/test";

test("an invitation that was just accepted is not said to be revoked", async ({
  page,
  server,
  team,
  visit,
}) => {
  const [link = ""] = await team.invite(["kim@example.org", "lou@example.org"]);
  await visit(`${team.members}?tab=invitations`);
  await actOnSelection(page, ["kim@example.org", "lou@example.org"], "Revoke");
  await server.call("acceptInvitation", { token: new URL(link).searchParams.get("token"), userId: "kit" });
  await press(dialog(page), "Revoke");
  await expect(dialog(page)).toContainText(
    "Revoked 1 of 2. kim@example.org: That invitation has been accepted.",
  );
});

test("a transfer to someone who has just got a seat takes none away", async ({
  page,
  server,
  team,
  visit,
}) => {
  await team.addOn(2, { autoAssign: false });
  await team.add(["bo"]);
  const assign = (userId: string) =>
    server.call("assignSeats", { groupId: team.id, addOn: "code_suggestions", userIds: [userId] });
  await assign("ana");
  await visit(team.duoPro);
  await act(page, "ana", "Transfer seat");
  await dialog(page).getByRole("radio", { name: "bo" }).check();
  const release = await hold(page, "TransferSeat");
  await press(dialog(page), "Transfer");
  await assign("bo");
  release();
  await expect(dialog(page)).toContainText(
    "Bo Lindqvist already holds a seat of Duo Pro, so nothing was transferred.",
  );
  await expect(page.getByText("2 of 2")).toBeVisible();
});

test("reclaiming is promised only where someone can be waiting", async ({ page, server, team, visit }) => {
  await team.addOn(1);
  await team.add(["bo"]);
  await server.call("updateAddOnPolicy", {
    groupId: team.id,
    addOn: "code_suggestions",
    reclaimAfterIdleDays: 30,
  });
  await visit(team.duoPro);
  await expect(page.getByText("Reclaimed after 30 idle days if someone is waiting")).toBeVisible();
  await press(page, "Policy");
  await dialog(page).getByRole("switch").uncheck();
  await expect(dialog(page)).toContainText("Bo Lindqvist will leave the waiting list");
  await confirm(page, "Save");
  await expect(page.getByText(/Assigned by hand$/)).toBeVisible();
});

test("someone who inherits a role is told that they keep it", async ({ page, team, visit }) => {
  const project = await team.child("Flight", "PROJECT");
  await team.add(["bo"], "GUEST");
  await project.add(["bo"]);
  await visit(project.members, "bo");
  await act(page, "bo", "Leave");
  await expect(dialog(page)).toContainText("You keep the role Guest, inherited from Rocket.");
  await confirm(page, "Leave");
  await expect(row(page, "bo")).toContainText("Inherited from Rocket");
});

test("a deletion on its way can't be cancelled, and its result is shown", async ({ page, team, visit }) => {
  const design = await team.child("Design", "GROUP");
  await design.add(["bo"], "OWNER");
  await visit(design.members, "bo");
  await changeSettings(page, "Delete");
  await dialog(page).getByLabel("to confirm").fill(design.id);
  const release = await hold(page, "DeleteGroup");
  await press(dialog(page), "Delete subgroup");
  await expect(button(dialog(page), "Cancel")).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(button(dialog(page), "Close")).toBeDisabled();
  release();
  await expect(page.getByText("Deleted Design.")).toBeVisible();
  // It was bo's only place in the group.
  await expect(page.getByRole("heading", { name: "Your groups" })).toBeVisible();
});

test("a lost reply is said to be one, also when its dialog has gone", async ({ page, team, visit }) => {
  const project = await team.child("Flight", "PROJECT");
  await team.add(["bo"]);
  await visit(team.members);
  const mend = await loseReply(page, "RemoveMembers");
  await act(page, "bo", "Remove");
  await press(dialog(page), "Remove");
  await expect(dialog(page)).toContainText("may or may not have been done");
  await mend();
  await confirm(page, "Remove");
  await expect(rows(page)).toHaveCount(1);

  await page.goto(project.members);
  await page.route("**/graphql", async (route) => {
    if (!route.request().postData()?.includes("mutation DeleteGroup")) return route.fallback();
    await route.fetch();
    await expect(dialog(page)).toBeHidden();
    await route.abort();
  });
  await changeSettings(page, "Delete");
  await dialog(page).getByLabel("to confirm").fill(project.id);
  await press(dialog(page), "Delete project");
  await expect(page.getByText("may or may not have been done")).toBeVisible();
});

test("a filter that fails shows neither the old rows nor Live, and recovers", async ({
  page,
  team,
  visit,
}) => {
  await team.add(["bo"]);
  await visit(team.members);
  await expect(rows(page)).toHaveCount(2);
  const mend = await cut(page, "Members");
  await page.getByLabel("Filter by role").selectOption("Owner");
  await expect(page.getByText("The server can’t be reached.")).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
  await expect(connection(page)).toContainText("Connection lost");
  await mend();
  await expect(rows(page)).toHaveText([/ana/]);
  await expect(connection(page)).toHaveText("Live");
});

test("the seats in use add up to the banner below them", async ({ page, team, visit }) => {
  await team.plan(2);
  await team.invite(["kim@example.org"]);
  await visit(team.members);
  await expect(page.getByRole("alert")).toContainText("All seats are taken");
  await expect(page.getByText("1 of 2 seats in use, and 1 reserved by invitations.")).toBeVisible();
});

test("renames, new paths and new subgroups reach a member's open page", async ({
  page,
  server,
  team,
  visit,
}) => {
  const design = await team.child("Design", "GROUP");
  await design.add(["bo"]);
  await visit(`${design.members}?role=DEVELOPER`, "bo");
  await expect(connection(page)).toHaveText("Live");
  await design.child("Icons", "PROJECT");
  await expect(page.getByRole("link", { name: "Icons" })).toBeVisible();
  await server.call("updateGroup", { groupId: team.id, name: "Comet", path: `${team.id}-moved` });
  await expect(page.getByRole("link", { name: "Up to Comet" })).toBeVisible();
  await expect(page).toHaveURL(`/groups/${team.id}-moved/design/-/group_members?role=DEVELOPER`);
  await expect(rows(page)).toHaveText([/bo/]);
});

test("a group's bare address and a trailing slash lead to its pages", async ({ page, team, visit }) => {
  await visit("/");
  for (const [typed, shown] of [
    [`/groups/${team.id}`, team.members],
    [`/groups/${team.id}/`, team.members],
    [`${team.usage}/?tab=activity`, `${team.usage}?tab=activity`],
    ["/groups", "/"],
  ] as const) {
    expect((await page.goto(typed))?.status()).toBe(200);
    await expect(page).toHaveURL(shown);
  }
});

test("errors use the page's words, not ids, field names or the browser's", async ({ page, team, visit }) => {
  await team.addOn(1);
  await team.add(["bo"]);
  await visit(team.members);
  await act(page, "bo", "Change role");
  await dialog(page).getByLabel("Role", { exact: true }).selectOption("Guest");
  await team.remove(["bo"]);
  await press(dialog(page), "Save");
  await expect(dialog(page)).toContainText("Bo Lindqvist is not a direct member");

  await page.goto(team.duoPro);
  await press(page, "Policy");
  await dialog(page).getByLabel("idle days").fill("0");
  await press(dialog(page), "Save");
  await expect(dialog(page)).toContainText("The number of idle days must be from 1 to 3650.");
  await confirm(page, "Cancel");

  await page.route("**/auth/sign-out", (route) => route.abort());
  await press(page, "Your account");
  await page.getByRole("menuitem", { name: "Sign out" }).click();
  await expect(page.getByText("The server can’t be reached.")).toBeVisible();
});

test("Leave names the group in which an inherited role was granted", async ({ page, team, visit }) => {
  const icons = await (await team.child("Design", "GROUP")).child("Icons", "PROJECT");
  await team.add(["bo"], "GUEST");
  await icons.add(["bo"]);
  await visit(icons.members, "bo");
  await act(page, "bo", "Leave");
  await expect(dialog(page)).toContainText("You keep the role Guest, inherited from Rocket.");
});
