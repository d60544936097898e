import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { test } from "./support/embed";
import { Team } from "./support/team";
import {
  act,
  button,
  confirm,
  connection,
  dialog,
  entriesField,
  expect,
  press,
  pressInMenu,
  row,
} from "./support/test";

/** Takes over an event as a host would, and gives the details that came. */
async function takeOver(page: Page, name: string) {
  const details: unknown[] = [];
  await page.exposeFunction("note", (detail: unknown) => details.push(detail));
  await page.evaluate((name) => {
    document.addEventListener(name, (event) => {
      event.preventDefault();
      (Reflect.get(window, "note") as (detail: unknown) => void)((event as CustomEvent).detail);
    });
  }, name);
  return details;
}

test("the members element keeps its styles, dialogs and address to itself", async ({
  page,
  embed,
  hostUrl,
}) => {
  await embed(["members", "usage"]);
  const members = page.locator("seatwarden-members");
  const name = members.locator("tbody").getByText("bo", { exact: true }).first();
  await expect(name).toHaveCSS("font-size", "14px");
  await expect(name).toHaveCSS("color", "rgb(26, 34, 43)");
  await expect(name).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator("head").locator("style, link")).toHaveCount(1);
  await page.screenshot({ path: test.info().outputPath("elements.png"), fullPage: true });

  await press(members, "Actions for bo");
  await pressInMenu(page, "ArrowDown");
  await pressInMenu(page, "Escape");
  await expect(button(members, "Actions for bo")).toBeFocused();
  await press(members, "Actions for bo");
  await page.getByRole("menuitem", { name: "Change role" }).click();
  expect(await page.locator(".mantine-Modal-overlay").boundingBox()).toEqual({
    x: 0,
    y: 0,
    ...page.viewportSize(),
  });
  await dialog(page).getByLabel("Role").selectOption("Viewer");
  await page.screenshot({ path: test.info().outputPath("dialog.png") });
  await confirm(page, "Save");
  await expect(page.getByText("Changed the role of bo to Viewer.")).toHaveCount(1);
  await expect(button(members, "Actions for bo")).toBeFocused();

  await members.getByRole("tab", { name: "Pending invitations" }).click();
  await expect(members.getByText("Nobody is waiting to join")).toBeVisible();
  await expect(page).toHaveURL(hostUrl);
  await expect(page).toHaveTitle("The host");
});

test("an element downloads what its list shows, and leaving moves only the element", async ({
  page,
  embed,
  hostUrl,
}) => {
  await embed(["members"], { userId: "bo" });
  await page.getByLabel("Filter by role").selectOption("Billing admin");
  await expect(row(page, "bo")).toBeHidden();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export CSV")]);
  expect(download.suggestedFilename()).toMatch(/-members-billing\.csv$/);
  expect((await readFile(await download.path(), "utf8")).trim().split("\n")).toEqual([
    expect.stringContaining("username"),
    expect.stringContaining("BILLING"),
  ]);

  await page.getByLabel("Filter by role").selectOption("All roles");
  await act(page, "bo", "Leave");
  await confirm(page, "Leave");
  await expect(
    page.getByText("This organization or board does not exist, or you aren’t a member"),
  ).toBeVisible();
  await expect(page).toHaveURL(hostUrl);
});

test("elements whose token has ended get another, and stay live", async ({ page, server, team, embed }) => {
  const tokens = await embed(["members", "banners"]);
  await expect(connection(page)).toHaveText("Live");
  await expect(page.getByRole("alert")).toContainText("All seats are taken");
  const before = tokens.length;
  await server.call("revokeUserTokens", { userId: "ana" }, "");
  await expect.poll(() => tokens.length).toBeGreaterThan(before);
  await team.remove(["cy"]);
  await team.resize(50);
  await expect(row(page, "cy")).toBeHidden();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(row(page, "bo")).toBeVisible();
});

test("the host hears of a wish to buy, and of links that it may follow itself", async ({
  page,
  team,
  embed,
}) => {
  await embed(["members"]);
  await page.getByRole("link", { name: "Review seats" }).click();
  await expect(page.getByRole("heading", { name: "Usage quotas" })).toBeVisible();
  await press(page, "Back");
  const wishes = await takeOver(page, "seatwarden-buy-seats");
  await press(page.getByRole("alert"), "Buy seats");
  await expect.poll(() => wishes).toEqual([{ groupId: team.id, addOn: null }]);
});

test("the banners element loads at most 30 kB gzipped", async ({ page, server, team, embed }) => {
  const sizes: Promise<number>[] = [];
  page.on("response", (response) => {
    if (response.url().startsWith(server.url))
      sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await embed(["banners"]);
  await expect(page.getByRole("alert")).toContainText("All seats are taken");
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  expect(total).toBeGreaterThan(3_000);
  expect(total).toBeLessThanOrEqual(30_000);

  const places = await takeOver(page, "seatwarden-navigate");
  await press(page, "Review seats");
  await expect.poll(() => places).toEqual([{ page: "usage", group: team.id }]);
  await press(page, "Dismiss");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("an origin that is not allowed gets no elements", async ({ page, embed, hostUrl }) => {
  await embed(["members"], { origin: hostUrl.replace("localhost", "127.0.0.1") });
  expect(await page.evaluate(() => customElements.get("seatwarden-members") === undefined)).toBe(true);
});

test("the banners element's buttons work in the host's page, and follow the plan", async ({
  page,
  context,
  team,
  embed,
}) => {
  await embed(["banners"]);
  await press(page, "Buy seats");
  await expect(page.getByRole("alert")).toContainText("To buy more seats, contact Acme");
  await press(page, "Review seats");
  await expect(page.getByText("2 of 2 seats used")).toBeVisible();
  await page.screenshot({ path: test.info().outputPath("usage-below-banners.png") });
  await press(page, "Close Usage quotas");
  await expect(page.getByRole("heading", { name: "Usage quotas" })).toBeHidden();
  expect(context.pages()).toHaveLength(1);

  await team.plan(2, { purchaseUrl: "https://example.org/buy" });
  await expect(page.getByRole("link", { name: "Buy seats" })).toHaveAttribute(
    "href",
    "https://example.org/buy",
  );
});

test("the banners element has a way to pay, or someone to ask", async ({ page, team, embed }) => {
  await team.plan(9, { overdue: true });
  await embed(["banners"]);
  const banner = page.getByRole("alert");
  await press(banner, "Pay now");
  await expect(banner).toContainText("To pay, contact Acme.");
  await team.plan(9, { paymentUrl: "https://example.org/pay" });
  await expect(banner.getByRole("link", { name: "Pay the invoice" })).toHaveAttribute(
    "href",
    "https://example.org/pay",
  );

  const trialEndsOn = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await team.plan(9, {
    overdue: false,
    paymentUrl: null,
    trialEndsOn,
    purchaseUrl: "https://example.org/buy",
  });
  await expect(banner.getByRole("link", { name: "Buy the plan" })).toHaveAttribute(
    "href",
    "https://example.org/buy",
  );
});

test("a banners element hides only its own group's banners", async ({ page, server, embed }) => {
  const other = await Team.create(server, "Comet");
  await other.plan(1);
  await embed(["banners", "members"]);
  await expect(row(page, "bo")).toBeVisible();
  const members = page.locator("seatwarden-members");
  await expect(members.getByRole("alert")).toHaveCount(0);
  await members.evaluate((element, group) => element.setAttribute("group", group), other.id);
  await expect(members.getByRole("alert")).toContainText("All seats are taken");
});

test("someone who can't buy is not asked to, and Your seats opens in the element", async ({
  page,
  embed,
}) => {
  await embed(["members", "usage"], { userId: "bo" });
  await page.getByRole("link", { name: "Your seats" }).click();
  await expect(page.getByRole("heading", { name: "Your seats" })).toBeVisible();
  await press(page, "Invite members");
  await entriesField(page).fill("kim@example.org");
  await expect(dialog(page)).toContainText("Needs 1 seat, but none are free.");
  await expect(button(dialog(page), "Buy seats")).toBeHidden();
});
