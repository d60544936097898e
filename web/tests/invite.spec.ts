import {
  act,
  actOnSelection,
  button,
  confirm,
  dialog,
  dropFile,
  entriesField,
  expect,
  press,
  row,
  rows,
  test,
} from "./support/test";

test("each entry gets its own outcome, text left in the field too", async ({ page, team, visit }) => {
  await visit(team.members);
  await press(page, "Invite members");
  await dialog(page).getByLabel("Role").selectOption("Reporter");
  await dialog(page).getByLabel("Access expires").fill("2099-01-31");
  await entriesField(page).fill('ana, "Lee, Kim" <kim@example.org>; nobody-at-all, a@b@c, @BO');
  await press(dialog(page), "Invite");
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    /a@b@c.*Not valid/,
    /nobody-at-all.*Unknown user/,
    /\(bo\).*Added/,
    /kim@example.org.*Invited/,
    /\(ana\).*Already a member/,
  ]);
  await confirm(page, "Done");
  await expect(row(page, "bo")).toContainText(/Reporter.*Jan 31, 2099/);
  await expect(page.getByRole("button", { name: "Invite members" })).toBeFocused();
});

test("a username is never taken for somebody else's id", async ({ page, server, team, visit }) => {
  await server.call("upsertUsers", {
    users: [
      { id: "4711", username: "mallory" },
      { id: "4712", username: "quinn" },
    ],
  });
  await visit(team.members);
  await press(page, "Invite members");
  await entriesField(page).fill("4711, quinn");
  await press(dialog(page), "Invite");
  await expect(dialog(page).getByRole("listitem")).toHaveText([/4711.*Unknown user/, /quinn.*Added/]);
});

test("suggestions and pasted lists work from the keyboard", async ({ page, context, team, visit }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(team.members);
  await page.getByRole("button", { name: "Invite members" }).press("Enter");
  await expect(entriesField(page)).toBeFocused();
  await page.keyboard.type("han");
  await expect(page.getByRole("option", { name: "hana" })).toBeVisible();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.evaluate(() => navigator.clipboard.writeText("bo\r\ncy\ndee\neli"));
  await page.keyboard.press("ControlOrMeta+V");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Shift+Tab");
  await expect(button(dialog(page), "Remove dee")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.type("Dee, Jun <x@example.org>,");
  await expect(dialog(page)).toContainText("Needs 4 seats");
  await page.keyboard.press("Enter");
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    /hana/,
    /bo/,
    /cy/,
    /Dee, Jun <x@example.org>/,
  ]);
  await expect(button(dialog(page), "Done")).toBeFocused();
});

test("short of seats, the dialog says so, sells more and keeps the list", async ({ page, team, visit }) => {
  await team.plan(2, { selfServe: true });
  await visit(team.members);
  await press(page, "Invite members");
  await entriesField(page).fill("bo, cy, dee,");
  await expect(dialog(page)).toContainText("Needs 3 seats, but 1 is free.");
  await press(dialog(page), "Invite");
  await expect(dialog(page).locator("[data-tone=bad]")).toContainText("3");

  await press(dialog(page), "Add seats");
  await page.getByLabel("Total seats").fill("4");
  await press(dialog(page), "Save");
  await expect(dialog(page)).toContainText("Needs 3 seats, and 3 are free.");
  await press(dialog(page), "Invite");
  await expect(rows(page)).toHaveCount(4);
});

test("a dropped file is previewed, and imported only on request", async ({ page, team, visit }) => {
  await visit(team.members);
  await page.getByRole("tab", { name: "Pending invitations" }).click();
  await press(page, "Invite members");
  await dropFile(
    page,
    "team.csv",
    "Name,Email,Role\nKim,kim@example.org,Guest\nBad,not-an-address,\nLou,lou@example.org,\n",
  );
  await expect(dialog(page).getByRole("listitem")).toHaveText([
    /Row 3.*Not valid/,
    /kim@.*To invite/,
    /lou@.*To invite/,
  ]);
  await expect(rows(page)).toHaveCount(0);

  await press(dialog(page), "Invite");
  await confirm(page, "Done");
  await expect(row(page, "kim@example.org")).toContainText("Guest");
  await expect(row(page, "lou@example.org")).toContainText("Developer");
});

test("a file with no addresses is refused with the cause", async ({ page, team, visit }) => {
  await visit(team.members);
  await press(page, "Invite members");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "sums.csv", mimeType: "text/csv", buffer: Buffer.from("a,b\n1,2\n") });
  await expect(dialog(page).locator("[data-tone=bad]").first()).toContainText(/address/i);
  await press(dialog(page), "Remove file");
  await expect(button(dialog(page), "Choose file")).toBeFocused();
});

test("a copied link works until its invitation is resent or revoked", async ({
  page,
  context,
  team,
  visit,
  openWindow,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await team.invite(["kim@example.org", "lou@example.org", "max@example.org"]);
  await visit(`${team.members}?tab=invitations`);
  await act(page, "kim@example.org", "Copy link");
  await press(dialog(page), "Copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("/invitations/");
  const invitee = await openWindow(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(invitee.getByRole("heading", { name: "Join Rocket" })).toBeVisible();
  await confirm(page, "Close");

  await act(page, "kim@example.org", "Resend");
  await confirm(page, "Resend");
  await invitee.reload();
  await expect(invitee.getByRole("heading", { name: "no longer works" })).toBeVisible();

  await actOnSelection(page, ["kim@example.org", "lou@example.org"], "Revoke");
  await confirm(page, "Revoke");
  await expect(rows(page)).toHaveText([/max@example.org/]);
});

test("an invitee follows the link in the demo's mail and joins", async ({ page, server, team, visit }) => {
  await team.invite(["noor@example.org"]);
  await server.call("upsertUsers", { users: [{ id: "noor", username: "noor", email: "noor@example.org" }] });
  await visit("/demo", "noor");
  const mail = page.getByRole("group").filter({ hasText: "to noor@example.org" });
  await mail.locator("summary").click();
  await mail.getByRole("link").click();
  await press(page, "Accept invitation");
  await expect(page).toHaveURL(team.members);
  await expect(row(page, "noor")).toContainText("Developer");
});
