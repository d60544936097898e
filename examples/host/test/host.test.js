import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { startServers } from "./servers.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page @param {string} name */
const click = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {string} text */
const see = (page, text) => page.getByText(text).first().waitFor();

/** @param {Page} page @param {string} username */
const row = (page, username) => page.getByRole("row").filter({ has: page.getByText(username, { exact: true }) });

/** @param {Page} page @param {string} username */
async function signIn(page, username) {
  await page.getByLabel("Username").fill(username);
  await click(page, "Sign in");
}

test("a team signs up, buys seats and uses them", async (t) => {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM_PATH,
    args: ["--disable-gpu", "--disable-quic"],
  });
  t.after(() => browser.close());
  const { hostUrl, url, serviceKey } = await startServers(t);
  const anas = await browser.newContext();
  const [ana, team, usage] = [await anas.newPage(), await anas.newPage(), await anas.newPage()];
  const bo = await browser.newPage();

  /** @param {Page} page @param {string} answer */
  async function summarise(page, answer) {
    await page.goto(hostUrl);
    await click(page, "Summarise");
    await see(page, answer);
    await page.getByRole("link", { name: "Back" }).click();
  }

  /** Invites with the members element, and gives the link. @param {string} email */
  async function invite(email) {
    await click(team, "Invite members");
    await team.getByLabel("Usernames or email addresses").fill(email);
    const answer = team.waitForResponse(async (response) =>
      response.request().method() === "POST" && (await response.text().catch(() => "")).includes("/invitations/accept"),
    );
    await team.screenshot({ path: "test-results/invite.png" });
    await click(team, "Invite");
    await click(team, "Done");
    return (await (await answer).json()).data.inviteMembers.outcomes[0].acceptUrl;
  }

  await t.test("the feature is locked until a seat is bought", async () => {
    await ana.goto(hostUrl);
    await signIn(ana, "ana");
    await see(ana, "No seats yet");
    await summarise(ana, "has not bought");
    await ana.getByLabel("Total seats").fill("1");
    await click(ana, "Buy");
    await see(ana, "1 of 1 seats used");
    await summarise(ana, "Your summary");
    await see(ana, "1 of 1 seats used, 0 waiting");
  });

  await t.test("an invitee signs up on the way, and the owner's count moves without a reload", async () => {
    await team.goto(`${hostUrl}/members`);
    await usage.goto(`${hostUrl}/usage`);
    await usage.getByRole("tab", { name: "Summaries" }).click();
    await bo.goto(await invite("bo@example.com"));
    await signIn(bo, "bo");
    await click(bo, "Accept invitation");
    await see(ana, "1 of 1 seats used, 1 waiting");
    await row(team, "bo").getByText("Writer").waitFor();
    await row(usage, "bo").getByText("Waiting").waitFor();
    assert.match(await bo.title(), / · Inkwell$/);
    await summarise(bo, "You are in line");
  });

  await t.test("only an owner buys, and the new seat goes to whoever waits", async () => {
    assert.equal((await bo.request.post(`${hostUrl}/buy`, { form: { seats: 9 } })).status(), 403);
    await ana.getByLabel("Total seats").fill("3");
    await click(ana, "Buy");
    await see(ana, "2 of 3 seats used, 0 waiting");
    await row(usage, "bo").getByRole("switch", { checked: true }).waitFor();
    await usage.screenshot({ path: "test-results/usage.png", fullPage: true });
    await summarise(bo, "Your summary");
  });

  await t.test("a dismissed banner comes back when new seats fill", async () => {
    const banner = (/** @type {Page} */ page) => page.getByRole("alert").filter({ hasText: "All seats are taken" });
    /** @param {"visible" | "hidden"} state */
    const everywhere = (state) => Promise.all([ana, team, usage].map((page) => banner(page).waitFor({ state })));
    await everywhere("visible");
    await team.screenshot({ path: "test-results/members.png" });
    await click(team, "Dismiss");
    await everywhere("hidden");

    await usage.getByRole("tab", { name: "Seats", exact: true }).click();
    await click(usage, "Buy seats");
    await usage.getByLabel("Total seats").fill("3");
    await click(usage, "Buy");
    await see(team, "2 of 3 seats in use");
    await invite("cy@example.com");
    await everywhere("visible");
    assert.equal(team.url(), `${hostUrl}/members`);
    assert.deepEqual(await anas.cookies(url), [], "the elements need no cookie of the other site");
  });

  await t.test("the checkout converts a trial", async () => {
    const query = `mutation { setPlan(input: { groupId: "inkwell", name: "Newsroom", seats: 3, trialEndsOn: "2099-01-01" }) { seats } }`;
    await ana.request.post(`${url}/graphql`, { headers: { authorization: `Bearer ${serviceKey}` }, data: { query } });
    await click(team, "Buy the plan");
    await team.getByLabel("Total seats").fill("4");
    await click(team, "Buy");
    await see(team, "2 of 4 seats in use");
    assert.equal(await team.getByText("left in the trial").count(), 0);
  });

  await t.test("signed webhooks are taken and unsigned ones are not", async () => {
    const unsigned = await ana.request.post(`${hostUrl}/webhooks`, { data: { type: "plan.cancelled" } });
    assert.equal(unsigned.status(), 401);
    while (!t.signal.aborted && (await ana.getByText("seats.assigned bo").count()) === 0) await ana.reload();
    assert.equal(await ana.getByText("plan.cancelled").count(), 0);
  });

  await t.test("the owner reaches the Members page with no second password or click", async () => {
    await see(ana, "2 of 3 seats used");
    await ana.screenshot({ path: "test-results/owner.png", fullPage: true });
    await ana.getByRole("link", { name: "Members, on a page of their own" }).click();
    await row(ana, "bo").waitFor();
    assert.doesNotMatch(await ana.locator("body").innerText(), /seatwarden/i);
  });

  await t.test("a reader is refused, asks to edit, and saves the same draft when the role arrives", async () => {
    const query = `mutation { updateMembers(input: { groupId: "inkwell", userIds: ["bo"], role: READER }) { id } }`;
    await ana.request.post(`${url}/graphql`, { headers: { authorization: `Bearer ${serviceKey}` }, data: { query } });
    /** The host's client hears of a change a moment after it is made. @param {number} status */
    async function untilSavingGives(status) {
      const save = () => bo.request.post(`${hostUrl}/story`, { form: { story: "Old news." }, maxRedirects: 0 });
      while (!t.signal.aborted && (await save()).status() !== status);
    }
    await untilSavingGives(403);
    const draft = "Ferry saved </textarea> by one vote.";
    await bo.goto(hostUrl);
    await bo.getByLabel("Story").fill(draft);
    await click(bo, "Save");
    await see(bo, "your role can only read");
    await bo.screenshot({ path: "test-results/refused.png" });

    const opened = bo.waitForEvent("popup");
    await bo.getByRole("link", { name: "Ask to edit" }).click();
    const asking = await opened;
    await click(asking, "Ask to be Writer");
    await click(asking, "Send request");
    await see(asking, "You asked to be Writer.");
    await asking.screenshot({ path: "test-results/asked.png" });

    await team.getByRole("tab", { name: "Requests" }).click();
    await row(team, "bo").getByRole("button", { name: /^Actions/ }).click();
    await team.getByRole("menuitem", { name: "Approve" }).click();
    await team.screenshot({ path: "test-results/approve.png" });
    await team.getByRole("dialog").getByRole("button", { name: "Approve" }).click();

    await see(bo, "You can edit now.");
    await bo.screenshot({ path: "test-results/granted.png" });
    await untilSavingGives(303);
    await click(bo, "Save");
    await bo.waitForURL(`${hostUrl}/`);
    assert.equal(await bo.getByLabel("Story").inputValue(), draft);
  });
});
