import { button, dialog, entriesField, expect, press, test } from "./support/test";
import { Team } from "./support/team";

test.use({ command: "serve" });

test("outside the demo there is no desk, and a signed-out visitor is told what to do", async ({ page }) => {
  await page.goto("/demo");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await page.goto("/groups/any/-/group_members");
  await expect(page.getByText("Sign in to the application that sent you here")).toBeVisible();
});

test("with a closed directory and no mail, an owner gets a link to pass on", async ({
  page,
  server,
  visit,
}) => {
  await server.call("upsertUsers", {
    users: [
      { id: "ana", username: "ana" },
      { id: "bo", username: "bo" },
    ],
  });
  await Team.create(server);
  await visit("/");
  await expect(page.getByRole("link", { name: "Rocket" })).toBeVisible();
  await expect(button(page, "New group")).toBeHidden();
  await page.getByRole("link", { name: "Rocket" }).click();
  await press(page, "Invite members");
  await entriesField(page).fill("bo, bo@example.org");
  await press(dialog(page), "Invite");
  await expect(dialog(page).getByRole("listitem")).toHaveText([/Unknown user/, /Copy link.*Invited/]);
});
