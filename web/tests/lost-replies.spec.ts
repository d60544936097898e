import type { Page } from "@playwright/test";
import { loseReply } from "./support/network";
import { act, confirm, dialog, expect, press, rows, test } from "./support/test";

/** Presses a dialog's button, for a call that works and whose reply is lost. */
async function tryUnanswered(page: Page, operation: string, submit: string) {
  const mend = await loseReply(page, operation);
  await press(dialog(page), submit);
  await expect(dialog(page)).toContainText("safe to try again");
  await mend();
}

test("a second try at a SCIM token leaves the one in use working", async ({ page, server, team, visit }) => {
  const inUse = await server.call<{ token: string }>("createScimToken", { groupId: team.id }, "token");
  await visit(team.settings);
  await press(page, "New token");
  await tryUnanswered(page, "CreateScimToken", "Make token");
  await press(dialog(page), "Make token");
  for (const token of [await page.getByRole("textbox", { name: "Token" }).inputValue(), inUse.token]) {
    const response = await fetch(`${server.url}/scim/v2/Users`, {
      headers: { authorization: `Bearer ${token}` },
    });
    expect(response.status).toBe(200);
  }
});

test("a second try at a subgroup leads to the one that the first made", async ({ page, team, visit }) => {
  await visit(team.members);
  await press(page, "New subgroup or project");
  await dialog(page).getByLabel("Name").fill("Design");
  await tryUnanswered(page, "CreateGroup", "Create");
  await confirm(page, "Create");
  await expect(page).toHaveURL(`/groups/${team.id}/design/-/group_members`);
});

test("a second try at Revoke or Transfer says that it has worked", async ({ page, team, visit }) => {
  await team.invite(["kim@example.org"]);
  await visit(`${team.members}?tab=invitations`);
  await act(page, "kim@example.org", "Revoke");
  await tryUnanswered(page, "RevokeInvitation", "Revoke");
  await confirm(page, "Revoke");
  await expect(page.getByText("Revoked the invitation to kim@example.org.")).toBeVisible();

  await team.addOn(1);
  await team.add(["bo"]);
  await page.goto(`${team.duoPro}&state=ASSIGNED`);
  await act(page, "ana", "Transfer seat");
  await dialog(page).getByRole("radio", { name: "bo" }).check();
  await tryUnanswered(page, "TransferSeat", "Transfer");
  await expect(rows(page)).toHaveText([/bo/]);
  await confirm(page, "Transfer");
  await expect(page.getByText("Transferred the seat to Bo Lindqvist.")).toBeVisible();
});
