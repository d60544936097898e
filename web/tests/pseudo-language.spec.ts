// Goes through every page and main dialog of a customer's in en-XA: English with accents, and a third longer.
// It leaves a screenshot of each in test-results. TOUR_LANGUAGE=de takes them in another language.
import { IntlMessageFormat } from "intl-messageformat";
import type english from "../../internal/messages/pages/en.json";
import { clippedIn, textsIn } from "./support/flaws";
import { Team } from "./support/team";
import { button, dialog, dropFile, expect, row, test } from "./support/test";

const pseudo = "en-XA";
const locale = process.env.TOUR_LANGUAGE ?? pseudo;

/** The Latin letters that are in no catalog: names, addresses and paths, articles, and what Intl writes. */
const notMessages = new RegExp(
  [
    /\S*[@/]\S*|\S+\.(example|csv)|team-\d+/,
    /\b(ana|bo|cy|dee|eli|fay|Seatwarden|Rocket|Flight|Premium|Duo Pro|Okta|Entra ID|Email|POST)\b/,
    /\b[A-Z][a-z]{2} \d|\b([AP]M|UTC|and|[Aa]n)\b/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

test.use({ command: "serve", locale, timezoneId: "UTC" });

for (const viewport of [
  { width: 1280, height: 860 },
  { width: 360, height: 740 },
]) {
  test(`no text is untranslated or clipped at ${viewport.width} px`, async ({ page, server }, info) => {
    test.slow();
    await page.setViewportSize(viewport);
    const file = await page.request.get(`/product.json?lang=${locale}`);
    const { messages, words } = (await file.json()) as Record<"messages" | "words", Record<string, string>>;
    type Id = keyof typeof english;
    const t = (id: Id, values?: object) =>
      new IntlMessageFormat(messages[id] ?? id, locale).format({ ...words, ...values }) as string;

    const ids = ["ana", "bo", "cy", "dee", "eli", "fay"];
    const users = ids.map((id) => ({ id, username: id, email: `${id}@rocket.example` }));
    await server.call("upsertUsers", { users });
    const team = await Team.create(server);
    const project = await team.child("Flight", "PROJECT");
    await team.plan(6, { selfServe: true });
    await team.addOn(2);
    await team.add(["bo", "cy"]);
    await project.add(["dee"], "MAINTAINER");
    const [invitation = ""] = await team.invite(["kim@example.org"]);
    const link = await team.joinLink({ needsApproval: true });
    await server.callAs("eli", "join", { token: link.token });
    await server.call("setDomains", { groupId: team.id, domains: ["rocket.example"] });

    const check = async (view: string, shows: string) => {
      await expect(page.getByText(shows).filter({ visible: true }).first()).toBeVisible();
      await expect(page.getByRole("status", { name: t("common.loading") })).toHaveCount(0);
      await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
      const inDialog = await dialog(page).isVisible();
      const path = info.outputPath(`${view}.png`);
      await page.screenshot({ path, fullPage: !inDialog, animations: "disabled", caret: "initial" });
      const scope = inDialog ? dialog(page) : page.locator("body");
      expect.soft(await clippedIn(scope), `clipped in ${view}`).toEqual([]);
      if (locale !== pseudo) return;
      const plain = (await textsIn(scope)).filter((text) => /[a-z]{2}/i.test(text.replace(notMessages, "")));
      expect.soft(plain, `untranslated in ${view}`).toEqual([]);
    };
    const checkPage = async (view: string, path: string, shows: string) => {
      await page.goto(path);
      await check(view, shows);
    };
    const checkDialog = async (view: string) => {
      await expect(dialog(page)).toBeVisible();
      await check(view, await dialog(page).getByRole("heading").innerText());
      await button(dialog(page), t("common.close")).click();
    };
    const checkButton = async (id: Id) => {
      await button(page, t(id)).first().click();
      await checkDialog(id);
    };
    const checkMenu = async (menu: string, id: Id, values?: object) => {
      await button(page, menu).click();
      await page.getByRole("menuitem", { name: t(id, values) }).click();
      await checkDialog(id);
    };
    const menuOf = (name: string) => t("table.actionsFor", { name });
    const signIn = async (userId: string) => {
      await checkPage("sign-in", await server.signInUrl(userId, "/"), t("signIn.hint"));
      await button(page, t("signIn.continue")).click();
      await page.waitForURL("/");
    };

    await checkPage("signed-out", "/", t("session.signedOut"));
    await checkPage("not-found", "/nowhere", t("deadEnd.notFound"));
    await signIn("fay");
    await checkPage("join", link.path, t("request.noteHint"));
    await checkPage("invitation", invitation, "fay@rocket.example");
    await signIn("eli");
    await check("home-waiting", t("request.withdraw"));
    await signIn("cy");
    await checkPage("my-seats", team.mySeats, "Duo Pro");
    await checkButton("myRole.ask");
    await checkPage("usage-forbidden", team.usage, t("usage.forbidden"));

    await signIn("ana");
    await check("home", "Rocket");
    await checkPage("project", project.members, "dee");
    await checkMenu(t("group.menu", { kind: "project" }), "group.rename", { kind: "project" });
    await checkMenu(t("group.menu", { kind: "project" }), "group.delete", { kind: "project" });
    await checkPage("invitations", `${team.members}?tab=invitations`, "kim@example.org");
    await checkMenu(menuOf("kim@example.org"), "invitations.revoke");
    await checkPage("requests", `${team.members}?tab=requests`, "eli");
    await checkMenu(menuOf("eli"), "requests.approve");

    await page.goto(team.members);
    await row(page, "bo").getByRole("checkbox").check();
    await check("members", t("callout.seeWaiting"));
    for (const id of [
      "changeRole.action",
      "changeExpiry.action",
      "access.action",
      "timeline.historyAction",
      "suspend.action",
      "common.remove",
    ] as const)
      await checkMenu(menuOf("bo"), id);
    await button(page, t("members.invite")).click();
    await page.getByLabel(t("invite.entries")).fill("lou@example.org, max@example.org,");
    await check("invite", t("forecast.tooFew", { needed: 2, available: 1 }));
    await dropFile(page, "team.csv", "Email\nkim@example.org\n@nobody\n");
    await check("import", t("inviteStatus.invalid"));

    await checkPage("seats", team.usage, t("chart.seatsBought"));
    await button(page, t("buy.changeSeats")).click();
    await page.getByLabel(t("seatTotal.label")).fill("9");
    await checkDialog("seat-total");
    await checkPage("activity", `${team.usage}?tab=activity`, "kim@example.org");
    await checkPage("add-on", team.duoPro, t("addOn.assigned", { assigned: 2, count: 2 }));
    await checkButton("policy.action");
    await checkMenu(menuOf("ana"), "transfer.action");
    await checkMenu(menuOf("ana"), "unassign.action");

    await page.goto(team.settings);
    await button(page, t("directory.steps", { vendor: "Okta" })).click();
    await check("settings", t("directory.okta.push"));
    for (const id of ["joinLinks.new", "domains.change", "directory.newToken", "mappings.add"] as const)
      await checkButton(id);
  });
}
