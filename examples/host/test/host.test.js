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
  const [ana, bo] = [await browser.newPage(), await browser.newPage()];

  /** @param {Page} page @param {string} answer */
  async function summarise(page, answer) {
    await page.goto(hostUrl);
    await click(page, "Summarise");
    await see(page, answer);
    await page.getByRole("link", { name: "Back" }).click();
  }

  /** @param {string} query */
  async function call(query) {
    const headers = { authorization: `Bearer ${serviceKey}` };
    const { data, errors } = await (await ana.request.post(`${url}/graphql`, { headers, data: { query } })).json();
    assert.equal(errors, undefined);
    return data;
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
    const { inviteMembers } = await call(`mutation {
      inviteMembers(input: { groupId: "inkwell", emails: ["bo@example.com"] }) { outcomes { acceptUrl } }
    }`);
    await bo.goto(inviteMembers.outcomes[0].acceptUrl);
    await signIn(bo, "bo");
    await click(bo, "Continue");
    await click(bo, "Accept invitation");
    await see(ana, "1 of 1 seats used, 1 waiting");
    await summarise(bo, "You are in line");
  });

  await t.test("only an owner buys, and the new seat goes to whoever waits", async () => {
    assert.equal((await bo.request.post(`${hostUrl}/buy`, { form: { seats: 9 } })).status(), 403);
    await ana.getByLabel("Total seats").fill("3");
    await click(ana, "Buy");
    await see(ana, "2 of 3 seats used, 0 waiting");
    await summarise(bo, "Your summary");
  });

  await t.test("signed webhooks are taken and unsigned ones are not", async () => {
    const unsigned = await ana.request.post(`${hostUrl}/webhooks`, { data: { type: "plan.cancelled" } });
    assert.equal(unsigned.status(), 401);
    while (!t.signal.aborted && (await ana.getByText("seats.assigned bo").count()) === 0) await ana.reload();
    assert.equal(await ana.getByText("plan.cancelled").count(), 0);
  });

  await t.test("the owner reaches the Members page with no second password", async () => {
    await see(ana, "2 of 3 seats used");
    await ana.screenshot({ path: "test-results/owner.png", fullPage: true });
    await ana.getByRole("link", { name: "Manage members" }).click();
    await click(ana, "Continue");
    await ana.getByText("bo", { exact: true }).first().waitFor();
  });
});
