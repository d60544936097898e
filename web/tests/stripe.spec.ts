import { Server } from "./support/server";
import { invoicePage, Stripe } from "./support/stripe";
import { Team } from "./support/team";
import { confirm, dialog, expect, press, test as base } from "./support/test";

const stripe = new Stripe();

const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = new Server("serve");
      await server.start(await stripe.start());
      await server.call("upsertUsers", { users: [{ id: "ana", username: "ana" }] });
      await use(server);
      await server.dispose();
      stripe.stop();
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

test("more seats show Stripe’s price first, and a card may decline or need confirming", async ({
  page,
  server,
  visit,
  visitAsStaff,
}, info) => {
  const team = await Team.create(server);
  await visit(team.usage);
  await stripe.subscribe(server.url, team.id);
  await press(page, "Change seats");
  await dialog(page).getByLabel("Total seats").fill("8");
  await expect(dialog(page)).toContainText("€18.75 is charged now. The next invoice comes to €100.00.");

  stripe.declines = true;
  await press(dialog(page), "Pay €18.75");
  await expect(dialog(page)).toContainText("Your card has insufficient funds.");
  await expect(dialog(page)).toContainText("You have 5 seats");

  stripe.declines = false;
  await confirm(page, "Pay €18.75");
  await expect(page.getByText("1 of 8 seats used")).toBeVisible();
  expect(stripe.quantity).toBe(8);

  await test.step("a card that needs confirming gets the invoice's page", async () => {
    stripe.needsConfirming = true;
    await press(page, "Change seats");
    await dialog(page).getByLabel("Total seats").fill("10");
    await press(dialog(page), "Pay €12.50");
    await expect(dialog(page).getByRole("link", { name: "Pay the invoice" })).toHaveAttribute(
      "href",
      invoicePage,
    );
    await page.screenshot({ path: info.outputPath("confirm.png") });
    await confirm(page, "Cancel");
    await expect(page.getByRole("link", { name: "Pay the invoice" })).toBeVisible();
    stripe.needsConfirming = false;
    await stripe.payInvoice(server.url);
    await expect(page.getByText("1 of 10 seats used")).toBeVisible();
  });

  await test.step("a lower total waits for the renewal, and can be changed or taken back", async () => {
    for (const seats of ["4", "6"]) {
      await press(page, "Change seats");
      await dialog(page).getByLabel("Total seats").fill(seats);
      await expect(dialog(page)).toContainText(`goes down to ${seats} seats at the renewal`);
      await page.screenshot({ path: info.outputPath("lower.png") });
      await confirm(page, "Save");
      await expect(page.getByRole("region", { name: "Premium" })).toContainText(
        `goes down to ${seats} seats`,
      );
    }
    await expect(page.getByText("1 of 10 seats used")).toBeVisible();
    await press(page, "Keep 10 seats");
    await confirm(page, "Save");
    await expect(page.getByRole("region", { name: "Premium" })).not.toContainText("goes down");
    expect(stripe.quantity).toBe(10);
  });

  await test.step("staff see a billing problem", async () => {
    stripe.metadata = { seatwarden_seat_control: "FOLOW_USE" };
    await stripe.notify(server.url);
    await visitAsStaff(team.usage);
    await expect(page.getByRole("status").filter({ hasText: "Billing problem" })).toContainText("FOLOW_USE");
  });
});
