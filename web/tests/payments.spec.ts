import { button, confirm, dialog, expect, press, test } from "./support/test";

const daysFromNow = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

test("each banner about payment has a way to pay, or someone to ask", async ({
  page,
  server,
  team,
  visit,
}, info) => {
  await team.plan(9, { overdue: true });
  await visit(team.members);
  const banner = page.getByRole("alert");
  await expect(banner).toContainText(/A payment is overdue.*To pay, contact/);
  await team.plan(9, { paymentUrl: "https://example.org/pay" });
  await expect(banner.getByRole("link", { name: "Pay the invoice" })).toHaveAttribute(
    "href",
    "https://example.org/pay",
  );
  await page.screenshot({ path: info.outputPath("overdue.png") });

  await team.plan(9, { overdue: false, paymentUrl: null, trialEndsOn: daysFromNow(3) });
  await expect(page.getByRole("status").filter({ hasText: "left in the trial" })).toContainText(
    "To pay, contact",
  );
  await expect(banner).toHaveCount(0);

  await team.plan(9, { trialEndsOn: null, purchaseUrl: "https://example.org/buy" });
  await server.call("cancelPlan", { groupId: team.id });
  await expect(banner).toContainText("The plan is not active");
  await expect(banner.getByRole("link", { name: "Buy the plan" })).toHaveAttribute(
    "href",
    "https://example.org/buy",
  );
});

test("staff settle an ended term's debt, and waive the present one", async ({
  page,
  team,
  visitAsStaff,
}, info) => {
  await team.plan(1, { seatControl: "ALLOW_OVERAGES", termStartsOn: daysFromNow(-30) });
  await team.add(["bo", "cy"]);
  await team.plan(1, { termStartsOn: daysFromNow(0) });
  await team.remove(["bo", "cy"]);
  await visitAsStaff(team.usage, true);
  await expect(page.getByText("owes for 2 seats in the term from")).toBeVisible();
  await expect(button(page, "Settle")).toHaveCount(0);

  await visitAsStaff(team.usage);
  await expect(button(page, "Settle")).toBeVisible();
  await page.screenshot({ path: info.outputPath("debts.png"), fullPage: true });
  await press(page, "Settle");
  await dialog(page).getByLabel("Note").fill("Invoice 42");
  await confirm(page, "Settle");
  await expect(page.getByText("Earlier term")).toContainText("Settled");
  await press(page, "Waive");
  await confirm(page, "Waive");
  await expect(page.getByText("This customer owes")).toHaveCount(0);
});

test("a renewal that the host booked for fewer seats is no lowering to take back", async ({
  page,
  team,
  visit,
}) => {
  await team.plan(9, { selfServe: true });
  await team.plan(4, { termStartsOn: daysFromNow(10) });
  await visit(team.usage);
  await press(page, "Change seats");
  await expect(page.getByLabel("Total seats")).toHaveValue("9");
  await page.getByLabel("Total seats").fill("10");
  await confirm(page, "Save");
  await expect(page.getByText("1 of 10 seats used")).toBeVisible();
});
