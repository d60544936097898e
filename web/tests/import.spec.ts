import AxeBuilder from "@axe-core/playwright";
import type { Page, Route } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  confirm,
  dialog,
  dropFile,
  entriesField,
  expect,
  paste,
  press,
  row,
  rows,
  test,
} from "./support/test";

const listed = (page: Page) => dialog(page).getByRole("listitem");
const two = "email\nkim@example.org\nlou@example.org\n";

/** Gives `handle` the next import that is not a preview. */
async function onImport(page: Page, handle: (route: Route) => Promise<void>) {
  let handled = false;
  await page.route("**/graphql", (route) => {
    if (handled || !route.request().postData()?.includes('"dryRun":false')) return route.fallback();
    handled = true;
    return handle(route);
  });
}

test.beforeEach(async ({ page, team, visit }) => {
  await visit(`${team.members}?tab=invitations`);
  await press(page, "Invite members");
});

test("pasted rows are read by the server, and no word in them is taken for a username", async ({ page }) => {
  await paste(page, "Bo\tHarrington\tbo.h@partner.example\tGuest");
  await expect(listed(page)).toHaveText([/bo.h@partner.example.*Guest.*To invite/]);
  await dropFile(page, "team.csv", two);
  await expect(dialog(page)).toContainText("team.csv was not added");

  await press(dialog(page), "Remove list");
  await paste(page, "Dee, Jun <jun@partner.example>");
  await expect(listed(page)).toHaveText([/Dee, Jun <jun@partner.example>.*Developer.*To invite/]);
  await press(dialog(page), "Invite");
  await confirm(page, "Done");
  await expect(rows(page)).toHaveText([/jun@partner.example/]);
});

test("an unclear file asks for its columns and roles, which the keyboard can answer", async ({ page }) => {
  await dropFile(
    page,
    "team.csv",
    "Name,Mailbox,Team lead,Role\nKim,kim@example.org,boss@example.org,Admin\n",
  );
  await expect(dialog(page)).toContainText('"Mailbox" and "Team lead"');
  await expect(button(dialog(page), "Invite")).toBeDisabled();

  await button(dialog(page), "Remove file").press("Tab");
  await expect(page.getByLabel("Email column")).toBeFocused();
  await page.keyboard.press("m");
  await expect(listed(page)).toHaveText([/kim@example.org.*"Admin" is not a role/]);
  for (const key of ["Tab", "Tab", "Tab", "Tab", "m", "a"]) await page.keyboard.press(key);
  await expect(listed(page)).toHaveText([/kim@example.org.*Maintainer.*To invite/]);
  await expect(page.getByLabel("“Admin” means")).toBeFocused();
  expect((await new AxeBuilder({ page }).include("[role=dialog]").analyze()).violations).toEqual([]);

  await button(dialog(page), "Invite").press("Enter");
  await confirm(page, "Done");
  await expect(rows(page)).toHaveText([/kim@example.org.*Maintainer/]);
});

test("a workbook joins the typed people and the expiry, and its results can be saved", async ({ page }) => {
  await entriesField(page).fill("hana, =1+1@,");
  await dialog(page).getByLabel("Access expires").fill("2099-01-31");
  const workbook = join(import.meta.dirname, "../../internal/files/roster/testdata/team.xlsx");
  await page.locator("input[type=file]").setInputFiles(workbook);
  await expect(page.getByLabel("Status column").locator(":checked")).toHaveText("Enabled");
  await press(dialog(page), "Invite");
  await expect(button(dialog(page), "Done")).toBeVisible();

  await page.getByLabel("Search the entries").fill("HANA");
  await expect(listed(page)).toHaveText([/hana.*Developer · Expires Jan 31, 2099.*Added/]);
  await page.getByLabel("Search the entries").fill("");
  await page.getByLabel("Show only").selectOption("Skipped");
  await expect(listed(page)).toHaveText([/bo@example.com.*hidden/, /cy@example.com.*disabled/]);

  await page.getByLabel("Show only").selectOption("Not valid");
  const saving = page.waitForEvent("download");
  await press(dialog(page), "Download CSV");
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe("invite-results-invalid.csv");
  expect(readFileSync(await saved.path(), "utf8").split("\r\n")).toEqual([
    '\uFEFF"row","entry","outcome","role","expires_on","message","link"',
    expect.stringContaining(`"","'=1+1@","Not valid"`),
    "",
  ]);
});

test("a file that changes on disk is imported as it was previewed", async ({ page }, info) => {
  const path = info.outputPath("team.csv");
  writeFileSync(path, two);
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(listed(page)).toHaveCount(2);
  writeFileSync(path, "email\nmax@example.org\n");
  await press(dialog(page), "Invite");
  await expect(listed(page)).toHaveText([/kim@.*Invited/, /lou@.*Invited/]);
});

test("an import in progress can't be closed, and its result tells what another window did", async ({
  page,
  team,
}) => {
  await paste(page, two);
  let release = (): void => undefined;
  const released = new Promise<void>((resolve) => (release = resolve));
  await onImport(page, (route) => released.then(() => route.continue()));
  await press(dialog(page), "Invite");
  await expect(dialog(page)).toContainText("can no longer be cancelled");
  await expect(button(dialog(page), "Cancel")).toBeDisabled();
  await page.keyboard.press("Escape");
  await team.invite(["lou@example.org"]);
  release();
  await expect(listed(page)).toHaveText([/kim@.*Invited/, /lou@.*Already invited/]);
});

test("after a lost reply, the dialog finds out that the import was done", async ({ page }) => {
  await paste(page, two);
  await onImport(page, (route) => route.fetch().then(() => route.abort()));
  await press(dialog(page), "Invite");
  await expect(dialog(page)).toContainText("The reply was lost, but nobody is left to add or invite.");
  await expect(listed(page)).toHaveText([/kim@.*Already invited/, /lou@.*Already invited/]);
});

test("after a cut network, the import can be sent again", async ({ page, context, team, openWindow }) => {
  const other = await openWindow(`${team.members}?tab=invitations`);
  await page.bringToFront();
  await paste(page, two);
  await expect(listed(page)).toHaveCount(2);
  await context.setOffline(true);
  await press(dialog(page), "Invite");
  await expect(dialog(page)).toContainText("may or may not have been done");
  await context.setOffline(false);
  await expect(async () => {
    await press(dialog(page), "Check again");
    await expect(dialog(page)).toContainText("so far this has not been done");
  }).toPass();
  await press(dialog(page), "Invite");
  await expect(listed(page)).toHaveText([/kim@.*Invited/, /lou@.*Invited/]);
  await expect(row(other, "kim@example.org")).toBeVisible();
});
