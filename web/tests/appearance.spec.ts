import AxeBuilder from "@axe-core/playwright";
import {
  act,
  actOnSelection,
  changeSettings,
  dialog,
  dropFile,
  entriesField,
  expect,
  press,
  row,
  test,
} from "./support/test";

const longNames = [
  {
    id: "long",
    username: "wolfeschlegelsteinhausenbergerdorff.the.elder",
    name: "Hubert Blaine Wolfeschlegelsteinhausenbergerdorff Sr.",
  },
  { id: "yamada", username: "yamada", name: "山田 太郎" },
  { id: "layla", username: "layla", name: "ليلى عبد الرحمن" },
];

const looks = [
  { colorScheme: "light", viewport: { width: 1280, height: 860 } },
  { colorScheme: "dark", viewport: { width: 1280, height: 860 } },
  { colorScheme: "light", viewport: { width: 360, height: 740 } },
] as const;

for (const look of looks) {
  test.describe(`${look.colorScheme} at ${look.viewport.width} px`, () => {
    test.use(look);

    // It leaves a screenshot of each view in test-results.
    test("every page and dialog fits and has no serious axe finding", async ({
      page,
      server,
      team,
      visit,
    }, info) => {
      test.slow();
      await server.call("upsertUsers", { users: longNames });
      const project = await team.child("Flight", "PROJECT");
      await team.child("Design", "GROUP");
      await team.plan(8, { selfServe: true });
      await team.addOn(4);
      await team.add(["bo", "cy", ...longNames.map(({ id }) => id)]);
      await project.add(["dee"], "MAINTAINER");
      const [link = ""] = await team.invite(["kim@example.org"]);

      const check = async (view: string, shows: string) => {
        await expect(page.getByText(shows).filter({ visible: true }).first()).toBeVisible();
        await expect(page.getByRole("status", { name: "Loading" })).toHaveCount(0);
        const inDialog = await dialog(page).isVisible();
        await page.screenshot({
          path: info.outputPath(`${view}.png`),
          fullPage: !inDialog,
          animations: "disabled",
          caret: "initial",
        });
        const axe = new AxeBuilder({ page }).setLegacyMode();
        const { violations } = await (inDialog ? axe.include("[role=dialog]") : axe).analyze();
        const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
        expect
          .soft(
            serious.flatMap(({ id, nodes }) =>
              nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`),
            ),
            view,
          )
          .toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), view)
          .toBeLessThanOrEqual(look.viewport.width);
      };
      const checkDialog = async (view: string, shows: string) => {
        await check(view, shows);
        await press(dialog(page), "Close");
      };
      const checkPage = async (view: string, path: string, shows: string) => {
        await page.goto(path);
        await check(view, shows);
      };

      await page.request.post("/auth/sign-out");
      await checkPage("signed-out", "/", "You’re signed out");
      await checkPage("sign-in", "/sign-in?token=unused", "Continue");
      await checkPage("not-found", "/nowhere", "Page not found");
      await checkPage("demo", "/demo", "Buy add-on");
      await visit("/");
      await check("home", "flightjs");
      await checkPage("invitation", link, "Switch account");
      await checkPage("project", project.members, "Inherited from");
      await checkPage("invitations", `${team.members}?tab=invitations`, "kim@example.org");
      await act(page, "kim@example.org", "Copy link");
      await checkDialog("link", "Invitation link");

      await page.goto(team.members);
      await row(page, "bo").getByRole("checkbox").check();
      await check("members", "See who is waiting");
      await actOnSelection(page, ["ana", "cy"], "Change role");
      await checkDialog("several", "your own access");
      for (const [action, shows] of [
        ["Change role", "Applies in"],
        ["Change expiry", "Access ends as"],
        ["Suspend", "They lose access"],
        ["Remove", "They lose their"],
        ["View history", "History of"],
      ] as const) {
        await act(page, "bo", action);
        await checkDialog(action, shows);
      }
      await changeSettings(page, "Rename");
      await checkDialog("rename", "If you change the path");
      await page.goto(project.members);
      await changeSettings(page, "Delete");
      await checkDialog("delete", "to confirm");
      await page.goto(team.members);

      await press(page, "Invite members");
      await entriesField(page).fill("eli, lou@example.org, fay");
      await check("invite", "Needs 3 seats");
      await dropFile(page, "team.csv", "Email\nkim@example.org\nnot-an-address\n");
      await check("import", "Not valid");
      await team.resize(11);
      await press(dialog(page), "Invite");
      await checkDialog("outcomes", "Done");

      await checkPage("seats", team.usage, "Seats bought");
      await checkPage("activity", `${team.usage}?tab=activity`, "changes");
      await checkPage("add-on", team.duoPro, "4 of 4");
      await press(page, "Policy");
      await dialog(page).getByRole("checkbox", { name: "Flight" }).check();
      await checkDialog("policy", "Only for members of");
      await act(page, "bo", "Transfer seat");
      await expect(dialog(page).getByRole("radio").first()).toBeVisible();
      await checkDialog("transfer", "Give it to");
      await row(page, "bo").getByRole("switch").click();
      await checkDialog("unassign", "next in line");
      await press(page, "Change seats");
      await page.getByLabel("Total seats").fill("2");
      await checkDialog("lower", "will lose a seat");
    });
  });
}

test("the chosen theme outlasts a reload", async ({ page }) => {
  await page.goto("/demo");
  await press(page, "Use the dark theme");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
