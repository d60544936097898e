import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test } from "@playwright/test";
import { Server } from "./support/server";
import { Team } from "./support/team";
import { button, press, row } from "./support/test";

test("after signing out, neither Back nor a link signs in through the host until Sign in is pressed", async ({
  page,
}) => {
  const server = new Server("serve");
  // This host keeps ana signed in, whatever happens.
  const host = createServer((request, response) => {
    const returnTo = new URL(request.url ?? "", "http://localhost").searchParams.get("return_to");
    if (returnTo)
      void server.signInUrl("ana", returnTo).then((location) => response.writeHead(302, { location }).end());
    else response.setHeader("content-type", "text/html").end("<h1>Goodbye from the host</h1>");
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const hostUrl = `http://localhost:${(host.address() as AddressInfo).port}`;
  try {
    await server.start({
      SEATWARDEN_SIGN_IN_URL: `${hostUrl}/in`,
      SEATWARDEN_SIGN_OUT_URL: `${hostUrl}/out`,
    });
    await server.call("upsertUsers", { users: [{ id: "ana", username: "ana" }] });
    const team = await Team.create(server);
    await page.goto(server.url + team.members);
    await press(page, "Your account");
    await page.getByRole("menuitem", { name: "Sign out" }).click();
    await expect(page.getByText("Goodbye from the host")).toBeVisible();

    const signedOut = page.getByRole("heading", { name: "You’re signed out" });
    await page.goBack();
    await expect(signedOut).toBeVisible();
    await page.goto(server.url + team.usage);
    await expect(signedOut).toBeVisible();
    await page.getByRole("link", { name: "Sign in" }).click();
    await expect(row(page, "ana")).toBeVisible();
    await expect(page).toHaveURL(server.url + team.usage);

    // A session that merely ends is renewed with no click again.
    await page.context().clearCookies({ name: "seatwarden_session" });
    await page.reload();
    await expect(button(page, "Your account")).toBeVisible();
  } finally {
    host.close().closeAllConnections();
    await server.dispose();
  }
});
