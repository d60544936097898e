import type { BrowserContext } from "@playwright/test";
import { watchAnswers } from "./support/answers";
import type { Server } from "./support/server";
import { Team } from "./support/team";
import { connection, expect, test } from "./support/test";

test.use({
  command: "sandbox",
  // So many windows, each asked twice about every change, are more than one user's share.
  settings: { SEATWARDEN_MAX_USER_TIME: "1m", SEATWARDEN_MAX_CUSTOMER_TIME: "1m" },
});

/** The server's clock is moved to this evening, so that the sessions last past midnight. */
const evening = new Date("2061-03-15T23:15:00Z");
const daysAgo = (days: number) => new Date(evening.getTime() - days * 86_400_000).toISOString();

/** One change of each kind, logged or not. bo is a member of the top-level group, and cy only of `design`. */
function changes(server: Server, team: Team, design: Team): Record<string, () => Promise<unknown>> {
  const addOn = "code_suggestions";
  const call = <Result>(mutation: string, input: object = {}, fields?: string) =>
    server.call<Result>(mutation, { groupId: team.id, ...input }, fields);
  const ask = (userId: string, mutation: string, input: object) =>
    server.callAs<{ id: string }>(userId, mutation, input, "id").then(({ id }) => (requestId = id));
  let [invitationId, joinLinkId, linkToken, requestId, scimToken] = ["", "", "", "", ""];
  return {
    "a plan": () => team.plan(9, { termStartsOn: daysAgo(9).slice(0, 10) }),
    "a renamed plan": () => team.plan(9, { name: "Ultimate" }),
    "a purchase address": () => team.plan(9, { name: "Ultimate", purchaseUrl: "https://example.org/buy" }),
    "a cancelled plan": () => call("cancelPlan"),
    "a restored plan": () => team.plan(9),
    "a renewal": () => team.plan(9, { termStartsOn: daysAgo(0).slice(0, 10) }),
    "an ended trial": () => team.plan(9, { trialEndsOn: daysAgo(0).slice(0, 10) }),
    "a new member": () => team.add(["dee"]),
    "a role": () => call("updateMembers", { userIds: ["bo"], role: "REPORTER" }),
    "a suspension": () => call("setSuspended", { userIds: ["dee"], suspended: true }),
    "a reinstatement": () => call("setSuspended", { userIds: ["dee"], suspended: false }),
    "a use": () => call("recordUse", { userIds: ["dee"], addOn, at: daysAgo(60) }, ""),
    dormancy: () => team.plan(9, { trialEndsOn: null, dormantAfterDays: 28, seatControl: "ALLOW_OVERAGES" }),
    "an end to dormancy": () => call("recordUse", { userIds: ["dee"] }, ""),
    "a removal": () => team.remove(["dee"]),
    "an invitation": async () => {
      type Made = { outcomes: [{ invitation: { id: string } }] };
      const made = await call<Made>(
        "inviteMembers",
        { emails: ["kim@example.org"] },
        "outcomes { invitation { id } }",
      );
      invitationId = made.outcomes[0].invitation.id;
    },
    "a resent invitation": () => call("resendInvitation", { invitationId }),
    "a revoked invitation": () => call("revokeInvitation", { invitationId }),
    "a purchase": () => team.addOn(2, { name: "Duo Max" }),
    "a policy": () => call("updateAddOnPolicy", { addOn, autoAssign: false }),
    "an unassigned seat": () => call("unassignSeats", { addOn, userIds: ["ana"] }),
    "a request for a seat": () => ask("cy", "requestSeat", { groupId: team.id, addOn }),
    "a granted request": () => call("decideRequests", { requestIds: [requestId], approve: true }),
    "a join link": async () => {
      const made = await call<{ token: string; joinLink: { id: string } }>(
        "createJoinLink",
        {},
        "token joinLink { id }",
      );
      [linkToken, joinLinkId] = [made.token, made.joinLink.id];
    },
    "a request to join": () => ask("eli", "join", { token: linkToken }),
    "a declined request": () => call("decideRequests", { requestIds: [requestId], approve: false }),
    "a revoked link": () => call("revokeJoinLink", { joinLinkId }),
    "a domain": () => call("setDomains", { domains: [`${team.id}.example`] }),
    "a join policy": () => call("updateJoinPolicy", { domainJoin: "APPROVAL" }),
    "a SCIM token": async () =>
      (scimToken = (await call<{ token: string }>("createScimToken", {}, "token")).token),
    "a directory's call": () =>
      fetch(`${server.url}/scim/v2/Users`, { headers: { authorization: `Bearer ${scimToken}` } }),
    "a renamed subgroup": () => call("updateGroup", { groupId: design.id, name: "Brand" }),
    "a renamed group": () => call("updateGroup", { name: "Comet" }),
    "a new project": () => team.child("Flight", "PROJECT"),
    "a deleted project": () => call("deleteGroup", { groupId: `${team.id}/flight` }, ""),
    midnight: () => server.moveClock("2061-03-16T00:00:00Z"),
  };
}

test("every kind of change reaches every page that says Live", async ({ server, visitAs }) => {
  test.setTimeout(600_000);
  await server.moveClock(evening.toISOString());
  const users = ["ana", "bo", "cy", "dee", "eli", "fay"].map((id) => ({ id, username: id }));
  await server.call("upsertUsers", { users });
  const team = await Team.create(server);
  const design = await team.child("Design", "GROUP");
  await team.add(["bo"]);
  await team.add(["fay"], "MAINTAINER");
  await design.add(["cy"]);
  await team.addOn(1, { expiresOn: "2061-03-16" });
  const owned = [
    team.members,
    `${team.members}?tab=invitations`,
    `${team.members}?tab=requests`,
    design.usage,
    team.duoPro,
    `${team.usage}?tab=activity`,
    team.settings,
  ];
  const pages = [
    ...owned.map((path) => ["ana", path] as const),
    ["bo", team.members],
    ["fay", design.settings],
    ["cy", team.members],
    ["cy", team.mySeats],
  ] as const;

  const browsers = new Map<string, BrowserContext>();
  const checks = new Map<string, () => Promise<string[]>>();
  for (const [userId, path] of pages) {
    let browser = browsers.get(userId);
    if (!browser) {
      const first = await visitAs(userId, "/");
      browsers.set(userId, (browser = first.context()));
      await first.close();
      await browser.clock.install();
    }
    const { token } = await server.call<{ token: string }>("createUserToken", { userId }, "token");
    const page = await browser.newPage();
    checks.set(
      `${path} as ${userId}`,
      watchAnswers(page, async (query, variables) => (await server.post(query, variables, token)).data),
    );
    await page.goto(path);
    await expect(connection(page)).toHaveText("Live");
  }
  for (const [change, make] of Object.entries(changes(server, team, design))) {
    // Pages wait up to two seconds to show changes that come one after another.
    for (const browser of browsers.values()) await browser.clock.fastForward(2500);
    await make();
    for (const [page, outdated] of checks) {
      await expect.poll(outdated, { message: `${page}, after ${change}`, intervals: [200] }).toEqual([]);
    }
  }
});
