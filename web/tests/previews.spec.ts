import { cut, deafen } from "./support/network";
import {
  act,
  button,
  confirm,
  dialog,
  effects,
  expect,
  invite,
  press,
  row,
  rows,
  test,
} from "./support/test";

const addOn = "code_suggestions";

test("an approved request is first in the Waiting list, and Unassign names its asker", async ({
  page,
  server,
  team,
  visit,
}) => {
  await team.addOn(1);
  await team.add(["cy"]);
  await team.add(["eli"]);
  const { id } = await server.callAs<{ id: string }>("eli", "requestSeat", { groupId: team.id, addOn }, "id");
  await server.call("decideRequests", { groupId: team.id, requestIds: [id], approve: true });
  await visit(`${team.duoPro}&state=WAITING`);
  await expect(page.getByRole("table", { name: "Duo Pro seats" }).locator("tbody tr")).toHaveText([
    /eli/,
    /cy/,
  ]);
  await act(page, "cy", "Explain access");
  await expect(dialog(page)).toContainText(/Duo Pro\s*Refused.*Place in line: 2/);
  await press(dialog(page), "Close");

  await page.getByLabel("Filter by state").selectOption("All states");
  await act(page, "ana", "Unassign seat");
  await expect(effects(page)).toContainText(/Eli .* will get a seat/);
  await expect(effects(page)).not.toContainText("Cy");
  await confirm(page, "Unassign");
  await expect(row(page, "eli").getByRole("switch")).toBeChecked();
});

test("Leave says that one's invitations end", async ({ page, team, visit }) => {
  await team.add(["bo"], "OWNER");
  await visit(team.members, "bo");
  await invite(page, "kim@example.org");
  await act(page, "bo", "Leave");
  await expect(effects(page)).toContainText("1 invitation will end");
});

test("Remove on Usage quotas says that the directory's token ends", async ({
  page,
  server,
  team,
  visit,
}, info) => {
  await team.add(["bo"], "OWNER");
  await server.callAs("bo", "createScimToken", { groupId: team.id });
  await visit(team.usage);
  await act(page, "bo", "Remove");
  await expect(effects(page)).toContainText("token will end");
  await expect(button(dialog(page), "Take it over")).toBeVisible();
  await page.screenshot({ path: info.outputPath("remove.png") });
});

test("a promotion says that it raises the bill, and so does a reinstatement", async ({
  page,
  server,
  team,
  visit,
}) => {
  await team.plan(1, { seatControl: "FOLLOW_USE", billableFrom: "DEVELOPER" });
  await team.add(["bo"], "GUEST");
  await visit(team.members);
  await act(page, "bo", "Change role");
  await dialog(page).getByLabel("Role", { exact: true }).selectOption("Developer");
  await expect(effects(page)).toContainText("This adds 1 seat to the bill.");
  await confirm(page, "Save");
  await expect(page.getByText("2 seats on the bill.")).toBeVisible();

  await server.call("setSuspended", { groupId: team.id, userIds: ["bo"], suspended: true });
  await expect(row(page, "bo")).toContainText("Suspended");
  await act(page, "bo", "Reinstate");
  await expect(effects(page)).toContainText("This adds 1 seat to the bill.");
});

test("an approval says that it takes a seat of the same family", async ({ page, server, team, visit }) => {
  await team.add(["bo"]);
  await team.addOn(5, { addOn: "basic", name: "Basic", family: "duo" });
  await team.addOn(5, { family: "duo" });
  await server.callAs("bo", "requestSeat", { groupId: team.id, addOn });
  await visit(`${team.members}?tab=requests`);
  await act(page, "Bo Lindqvist", "Approve");
  await expect(effects(page)).toContainText("Bo Lindqvist will give up a seat of Basic");
});

test("Policy names only those who leave the line", async ({ page, server, team, visit }) => {
  await team.addOn(1);
  await team.add(["bo"]);
  await server.call("inviteMembers", { groupId: team.id, userIds: ["cy", "dee"], addOns: [addOn] });
  await visit(team.duoPro);
  await expect(page.getByText("3 waiting")).toBeVisible();
  await press(page, "Policy");
  await dialog(page).getByRole("switch").uncheck();
  await expect(effects(page)).toContainText(/\. Bo Lindqvist will leave the waiting list/);
  await confirm(page, "Save");
  await expect(page.getByText("2 waiting")).toBeVisible();
});

test("a preview follows others' changes, until nothing is left to change", async ({ page, team, visit }) => {
  await team.add(["bo"]);
  await visit(team.members);
  await act(page, "bo", "Remove");
  await expect(effects(page)).toContainText("Bo Lindqvist will be removed.");
  await team.addOn(2);
  await expect(effects(page)).toContainText("will lose a seat of Duo Pro");
  await team.remove(["bo"]);
  await expect(effects(page)).toHaveText("Nothing would change.");
});

test("Save shows a loss that the dialog hadn't heard of, in place of saving", async ({
  page,
  server,
  team,
  visit,
}, info) => {
  await team.add(["bo"], "OWNER");
  await deafen(page);
  await visit(team.members);
  await act(page, "bo", "Remove");
  await expect(effects(page)).toContainText("will be removed");
  await server.callAs("bo", "inviteMembers", { groupId: team.id, emails: ["kim@example.org"] });
  await press(dialog(page), "Remove");
  await expect(dialog(page)).toContainText("Nothing was saved");
  await expect(effects(page)).toContainText("1 invitation will end");
  await page.screenshot({ path: info.outputPath("held.png") });
  await confirm(page, "Remove");
  await expect(rows(page)).toHaveText([/ana/]);
});

test("Save and Invite show a higher bill first, and hold up nothing harmless", async ({
  page,
  team,
  visit,
}) => {
  const plan = (seats: number) => team.plan(seats, { seatControl: "FOLLOW_USE", billableFrom: "DEVELOPER" });
  await plan(9);
  await team.add(["bo", "cy"], "GUEST");
  await deafen(page);
  await visit(team.members);
  const promote = async (username: string) => {
    await act(page, username, "Change role");
    await dialog(page).getByLabel("Role", { exact: true }).selectOption("Developer");
    await expect(effects(page)).toContainText("This uses 1 plan seat.");
  };
  await promote("bo");
  await team.addOn(5);
  await confirm(page, "Save");

  await promote("cy");
  await plan(1);
  await press(dialog(page), "Save");
  await expect(dialog(page)).toContainText("Nothing was saved");
  await expect(effects(page)).toContainText("This adds 1 seat to the bill.");
  await confirm(page, "Cancel");

  await plan(9);
  await press(page, "Invite members");
  await page.getByLabel("Usernames or email addresses").pressSequentially("dee,");
  await expect(effects(page)).toContainText("Adds no seats to the bill.");
  await plan(1);
  await press(dialog(page), "Invite");
  await expect(dialog(page)).toContainText("Nothing was saved");
  await expect(effects(page)).toContainText("Adds 1 seat to the bill.");
});

test("a change that can't be previewed is not saved unseen", async ({ page, team, visit }) => {
  await team.add(["bo"]);
  await visit(team.members);
  const mend = await cut(page, "Preview");
  await act(page, "bo", "Remove");
  await press(dialog(page), "Remove");
  await expect(dialog(page)).toContainText("The server can’t be reached.");
  await mend();
  await expect(effects(page)).toContainText("Bo Lindqvist will be removed.");
});
