import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { act, confirm, dialog, entriesField, expect, press, row, rows, test } from "./support/test";

async function download(page: Page) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export CSV" }).last().click(),
  ]);
  return readFile(await file.path(), "utf8");
}

const firstColumn = (csv: string) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",")[0]);

test("the fourth invitee's inviter is in Activity, their history and the CSV", async ({
  page,
  server,
  team,
  visit,
}) => {
  await visit(`${team.members}?tab=invitations`);
  await press(page, "Invite members");
  await dialog(page).getByLabel("Access expires").fill("2099-01-31");
  await entriesField(page).fill("a1@example.org, a2@example.org, a3@example.org, fourth@example.org,");
  await press(dialog(page), "Invite");
  await confirm(page, "Done");
  await expect(row(page, "fourth@example.org")).toContainText("Jan 31, 2099");
  await act(page, "fourth@example.org", "Copy link");
  const link = await dialog(page).getByLabel("Link", { exact: true }).inputValue();
  await server.call("acceptInvitation", { token: new URL(link).searchParams.get("token"), userId: "kit" });

  await page.goto(team.members);
  await act(page, "kit", "View history");
  await expect(dialog(page)).toContainText("Kit Marlow accepted an invitation from Ana Núñez");

  expect(await download(page)).toMatch(/members\.added,.*,kit,,ana,\r?\n/);

  await page.goto(`${team.usage}?tab=activity`);
  const entries = page.getByRole("list", { name: "Activity" }).getByRole("listitem");
  await page.getByLabel("Search by person or address").fill("fourth");
  await expect(entries).toHaveText([/because it was accepted/, /and 1 other were invited.* by Ana Núñez/]);
  await press(page, "Show everyone (1 more)");
  await expect(entries.last()).toContainText("a3@example.org, fourth@example.org");
  const csv = await download(page);
  expect(firstColumn(csv)).toHaveLength(2);
  expect(csv).toMatch(/invitations\.created,ana,.*fourth@example\.org/);
});

test("each export is the list on screen", async ({ page, team, visit }) => {
  await team.addOn(1);
  await team.add(["zoe", "bo"], "MAINTAINER");
  await team.add(["cy"]);
  await team.add(["dee"], "MINIMAL_ACCESS");
  await visit(team.members);
  await page.getByLabel("Filter by role").selectOption("Maintainer");
  await page.getByLabel("Sort by").selectOption("Name, Z to A");
  expect(firstColumn(await download(page))).toEqual(["zoe", "bo"]);
  await page.goto(team.usage);
  expect(firstColumn(await download(page))).toEqual(["ana", "bo", "cy", "zoe"]);
  await page.goto(`${team.usage}?search=lind`);
  expect(firstColumn(await download(page))).toEqual(["bo"]);
  await page.goto(team.duoPro);
  await expect(rows(page)).toHaveCount(5);
  expect(firstColumn(await download(page))).toEqual(["ana", "bo", "cy", "dee", "zoe"]);
  await page.getByLabel("Filter by state").selectOption("Waiting");
  await expect(rows(page)).toHaveCount(3);
  expect(firstColumn(await download(page))).toEqual(["zoe", "bo", "cy"]);
});

test("Members shows add-on seats, and a direct role below an inherited one", async ({
  page,
  team,
  visit,
}) => {
  const project = await team.child("Flight", "PROJECT");
  await team.addOn(1);
  await team.add(["bo"], "MAINTAINER");
  await project.add(["bo"], "GUEST");
  await visit(project.members);
  await expect(rows(page)).toHaveText([/ana.*Duo Pro/, /bo.*Maintainer.*Direct: Guest.*Waiting for Duo Pro/]);
  await act(page, "bo", "Change role");
  await expect(dialog(page).getByLabel("Role", { exact: true })).toHaveValue("GUEST");
  await dialog(page).getByLabel("Role", { exact: true }).selectOption("Reporter");
  await confirm(page, "Save");
  await expect(row(page, "bo")).toContainText("Direct: Reporter");
  await act(page, "bo", "Remove");
  await confirm(page, "Remove");
  await expect(row(page, "bo")).not.toContainText("Direct:");
});

test("a reopened policy shows a ticked project deep in the tree", async ({ page, server, team, visit }) => {
  const icons = await (await team.child("Design", "GROUP")).child("Icons", "PROJECT");
  await team.addOn(1);
  await server.call("updateAddOnPolicy", {
    groupId: team.id,
    addOn: "code_suggestions",
    autoAssignGroupIds: [icons.id],
  });
  await visit(team.duoPro);
  await press(page, "Policy");
  await expect(dialog(page).getByRole("listitem")).toHaveText([icons.id]);
  await press(dialog(page), `Take ${icons.id} off the list`);
  await confirm(page, "Save");
  await expect(page.getByText(/Assigned automatically$/)).toBeVisible();
});

test("a search stops counting at 1,000, and finds an address", async ({ page, server, team, visit }) => {
  const users = Array.from({ length: 1005 }, (_, n) => `${team.id}-crowd${n}`).map((id) => ({
    id,
    username: id,
    name: "Crowd Member",
    email: `${id}@example.org`,
  }));
  await server.call("upsertUsers", { users });
  await server.call("inviteMembers", {
    groupId: team.id,
    userIds: users.map(({ id }) => id),
    role: "MINIMAL_ACCESS",
  });
  await visit(team.members);
  await expect(page.getByText(/^1,0\d\d members$/)).toBeVisible();
  await page.getByLabel("Search members").fill("Member, Crowd");
  await expect(page.getByText("1,000+ members")).toBeVisible();
  await page.getByLabel("Search members").fill(`${team.id}-crowd7@example.org`);
  await expect(page.getByText("1 member", { exact: true })).toBeVisible();
});

test("Activity finds a member by address, names the match, and says who revoked", async ({
  page,
  team,
  visit,
}) => {
  await team.add(["bo", "cy", "dee", "eli", "fay"]);
  await team.invite(["a@example.org", "b@example.org", "c@example.org", "last@example.org"]);
  await visit(`${team.members}?tab=invitations`);
  await act(page, "last@example.org", "Revoke");
  await confirm(page, "Revoke");
  await page.goto(`${team.usage}?tab=activity`);
  const entries = page.getByRole("list", { name: "Activity" }).getByRole("listitem");
  await page.getByRole("searchbox").fill("fay@example.com");
  await expect(entries).toHaveText([/^Fay O'Connor, Bo.* and 2 others were added/]);
  await page.getByRole("searchbox").fill("last@");
  await expect(entries).toHaveText([/was revoked by Ana Núñez/, /^last@example.org, a@/]);
});
