import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";
import { button, connection, dialog, entriesField, expect, press, row, test } from "./support/test";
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
  const link = page.getByRole("link", { name: `Rocket ${(await Team.create(server)).id} ·` });
  await visit("/");
  await expect(link).toBeVisible();
  await expect(button(page, "New group")).toBeHidden();
  await link.click();
  await press(page, "Invite members");
  await entriesField(page).fill("bo, bo@example.org");
  await press(dialog(page), "Invite");
  await expect(dialog(page).getByRole("listitem")).toHaveText([/Unknown user/, /Copy link.*Invited/]);
});

test("an address that the mail server refuses is shown to the owner", async ({ page, server, visit }) => {
  const smtp = createServer((socket) => {
    socket.write("220 ready\r\n");
    createInterface(socket)
      .on("line", (line) =>
        socket.write(line.startsWith("RCPT") ? "550 5.1.1 No such mailbox\r\n" : "250 ok\r\n"),
      )
      .on("error", () => socket.destroy());
  })
    .listen(0, "127.0.0.1")
    .unref();
  await once(smtp, "listening");
  await server.stop();
  await server.start({
    SEATWARDEN_SMTP_URL: `smtp://127.0.0.1:${(smtp.address() as AddressInfo).port}?from=seats@example.org`,
  });

  await server.call("upsertUsers", { users: [{ id: "ana", username: "ana" }] });
  const team = await Team.create(server);
  await visit(`${team.members}?tab=invitations`);
  await expect(connection(page)).toHaveText("Live");
  await team.invite(["gone@example.org"]);
  await expect(row(page, "gone@example.org")).toContainText(/Mail not delivered.*No such mailbox/);
  smtp.close();
});

test("only people who can be added to this group are suggested", async ({ page, server, visit }) => {
  await server.call("upsertUsers", {
    users: ["ana", "kim-here", "kim-elsewhere"].map((id) => ({ id, username: id })),
  });
  const [team, other] = [await Team.create(server), await Team.create(server)];
  await team.add(["kim-here"]);
  await other.add(["kim-elsewhere"]);
  await visit((await team.child("Flight", "PROJECT")).members);
  await press(page, "Invite members");
  await entriesField(page).fill("kim");
  await expect(page.getByRole("listbox", { name: "Suggestions" }).getByRole("option")).toHaveText([
    /kim-here/,
  ]);
});
