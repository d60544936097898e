import { test } from "./support/embed";
import type { Server } from "./support/server";
import { button, expect, row } from "./support/test";

// Each language's sentences: one of the pages', and one of the server's.
const german = ["Mitglieder einladen", "Rocket hat keine freien Lizenzen mehr"] as const;
const french = ["Inviter des membres", "Rocket n’a plus de licence disponible"] as const;
const japanese = ["メンバーを招待", "Rocketに空きシートがありません"] as const;
const english = ["Invite members", "Rocket has no seats left"] as const;

const setLocale = (server: Server, locale: string) =>
  server.call("upsertUsers", { users: [{ id: "ana", locale }] });

test.use({ locale: "fr-CA" });
test.afterEach(({ server }) => setLocale(server, ""));

test("an element takes its lang, the page's, the user's locale or the browser's, and follows them", async ({
  page,
  server,
  embed,
}) => {
  await embed(["members"]);
  const members = page.locator("seatwarden-members");
  const speaks = async ([label, banner]: readonly [string, string]) => {
    await expect(button(members, label)).toBeVisible();
    await expect(members.getByText(banner)).toBeVisible();
  };
  const setLang = (selector: string, lang: string) =>
    page.locator(selector).evaluate((element, lang) => element.setAttribute("lang", lang), lang);

  await speaks(english);
  await setLang("html", "");
  await speaks(french);
  await setLocale(server, "ja");
  await setLang("html", "de-AT");
  await speaks(german);
  await expect(row(page, "bo")).toContainText("Verwaltung");
  await setLang("seatwarden-members", "ko");
  await speaks(english);
  await setLang("seatwarden-members", "");
  await speaks(japanese);
});

test("the banners follow the page's language", async ({ page, embed }) => {
  await embed(["banners"]);
  await expect(page.getByText(english[1])).toBeVisible();
  await page.evaluate(() => (document.documentElement.lang = "ja"));
  await expect(page.getByText(japanese[1])).toBeVisible();
  await expect(button(page, "シートを確認")).toBeVisible();
});

test("a standalone page takes the user's locale, or else the browser's, and the host's words", async ({
  page,
  server,
  team,
}) => {
  await page.goto(await server.signInUrl("ana", team.members));
  await button(page, "Continuer").click();
  await expect(button(page, french[0])).toBeVisible();
  await expect(page.getByText(french[1])).toBeVisible();

  await setLocale(server, "de");
  await page.reload();
  await expect(page.getByText(german[1])).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", /^de/);
  await expect(row(page, "bo")).toContainText(/\d\d\.\d\d\.\d{4}/);
  await page.goto("/");
  await expect(page).toHaveTitle("Ihre Organisationen · Acme");
});
