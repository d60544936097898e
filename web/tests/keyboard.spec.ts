import type { Locator, Page } from "@playwright/test";
import { button, dialog, expect, row, rows, test } from "./support/test";

/** Drives a page with keys alone: every control is reached by Tab or, in a menu, by the arrow keys. */
function keysOf(page: Page) {
  const reach = async (control: Locator, key = "Tab") => {
    await expect(control).toBeEnabled();
    // A dialog or menu that has just opened or closed moves the focus by the next frame.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    for (let presses = 0; presses < 200; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error(`${key} never reaches ${control.toString()}`);
  };
  const use = async (control: Locator, key = "Enter") => {
    await reach(control);
    await page.keyboard.press(key);
  };
  return {
    reach,
    use,
    async type(field: Locator, text: string) {
      await use(field, "ControlOrMeta+A");
      await page.keyboard.type(text);
    },
    async choose(menuButton: string, item: string) {
      await use(page.getByRole("button", { name: menuButton }));
      await reach(page.getByRole("menuitem", { name: item }), "ArrowDown");
      await page.keyboard.press("Enter");
    },
    async confirm(name: string) {
      await use(button(dialog(page), name));
      await expect(dialog(page)).toBeHidden();
    },
  };
}

test("sign-in, groups, members and invitations work by keyboard", async ({ page, server, team }) => {
  const keys = keysOf(page);
  await team.add(["bo", "cy", "dee"]);
  await team.invite(["kim@example.org"]);
  await page.goto(await server.signInUrl("ana", "/"));
  await keys.use(button(page, "Continue"));
  await expect(page.getByRole("heading", { name: "Your groups" })).toBeVisible();
  await keys.type(page.getByLabel("Search groups"), team.id);
  await expect(page).toHaveURL(`/?search=${team.id}`);
  await expect(page.locator("[inert]")).toHaveCount(0);
  await keys.use(page.getByRole("link", { name: `${team.id} ·` }));

  await keys.choose("Actions for Bo", "Change role");
  await keys.use(dialog(page).getByLabel("Role", { exact: true }), "ArrowDown");
  await keys.confirm("Save");
  await expect(row(page, "bo")).toContainText("Maintainer");
  await keys.choose("Actions for Bo", "View history");
  await keys.reach(dialog(page).getByRole("button", { name: "Export CSV" }));
  await page.keyboard.press("Escape");
  await expect(button(page, "Actions for Bo Lindqvist")).toBeFocused();
  for (const name of ["cy", "dee"]) await keys.use(row(page, name).getByRole("checkbox"), "Space");
  await keys.use(button(page, "Remove"));
  await keys.confirm("Remove");
  await expect(rows(page)).toHaveCount(2);
  await expect(page.locator("#content")).toBeFocused();

  await keys.use(page.getByRole("tab", { name: "Members" }), "ArrowRight");
  await keys.choose("Actions for kim@", "Revoke");
  await keys.confirm("Revoke");
  await expect(page.getByText("Nobody is waiting to join")).toBeVisible();

  await keys.use(button(page, "New subgroup or project"));
  await keys.type(dialog(page).getByLabel("Name"), "Design");
  await keys.confirm("Create");
  await expect(page.getByText("Everyone with access to Design.")).toBeVisible();
  await keys.choose("Settings of this", "Delete");
  await keys.type(dialog(page).getByLabel("to confirm"), `${team.id}/design`);
  await keys.confirm("Delete subgroup");
  await expect(page).toHaveURL(team.members);
});

test("Usage quotas works by keyboard", async ({ page, team, visit }) => {
  const keys = keysOf(page);
  await team.child("Design", "GROUP");
  await team.plan(9, { selfServe: true });
  await team.addOn(1);
  await team.add(["bo", "cy", "dee", "eli"]);
  await visit(team.members);
  await keys.use(page.getByRole("alert").getByRole("button", { name: "Dismiss" }));
  await expect(page.getByRole("alert")).toBeHidden();
  await keys.use(page.getByRole("link", { name: "Usage quotas" }));
  await keys.use(button(page, "Change seats"));
  await keys.type(page.getByLabel("Total seats"), "12");
  await keys.confirm("Save");
  await expect(page.getByText("5 of 12 seats used")).toBeVisible();

  await keys.use(page.getByRole("tab", { name: "Seats" }), "ArrowRight");
  await keys.choose("Actions for Ana", "Transfer seat");
  await keys.use(dialog(page).getByRole("radio", { name: "bo" }), "ArrowDown");
  await keys.confirm("Transfer");
  await expect(row(page, "cy")).toContainText("Assigned");
  await keys.use(row(page, "cy").getByRole("switch"), "Space");
  await keys.confirm("Unassign");
  await expect(row(page, "bo")).toContainText("Assigned");
  await keys.use(button(page, "Policy"));
  await keys.use(dialog(page).getByRole("checkbox", { name: "Design" }), "Space");
  await keys.confirm("Save");
  await expect(page.getByText("Assigned automatically in 1 group")).toBeVisible();

  await keys.use(page.getByRole("tab", { name: "Duo Pro" }), "ArrowRight");
  await keys.use(page.getByRole("button", { name: "Show everyone" }).first());
  await expect(page.getByText("Bo Lindqvist, Cy Okafor, Dee Raman, Eli Baumann")).toBeVisible();
});

test("the demo desk and the invitation page work by keyboard", async ({ page, team }) => {
  const keys = keysOf(page);
  await team.invite(["typist@example.org"]);
  await page.goto("/demo");
  await keys.use(button(page, "Add one seat"));
  await expect(page.getByText(/The plan has \d+ seats?\./)).toBeVisible();
  await keys.use(page.locator("summary").filter({ hasText: "to typist@example.org" }));
  await keys.use(button(page, "Open as typist@example.org"));
  await keys.use(button(page, "Accept invitation"));
  await expect(row(page, "typist")).toBeVisible();
  await keys.choose("Your account", "Sign out");
  await expect(page.getByRole("heading", { name: "You’re signed out" })).toBeVisible();
});
