import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { otherBrowsers, Run } from "./support/browsers";
import { Server } from "./support/server";
import { Team } from "./support/team";

/** Runs in the host's page, and so uses nothing else of this file. It throws if a step doesn't happen. */
async function useElements(group: string) {
  const getToken = async () => (await fetch("/token")).text();
  const [banners, members, usage] = ["banners", "members", "usage"].map((name) =>
    document.body.appendChild(
      Object.assign(document.createElement(`seatwarden-${name}`), { group, getToken }),
    ),
  );
  const find = async (host: Element | undefined, selector: string, words: string) => {
    for (const end = Date.now() + 45_000; Date.now() < end;) {
      const all = [...(host?.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? [])];
      const found = all.find((element) => element.textContent.includes(words));
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`No ${selector} says "${words}" in: ${host?.shadowRoot?.textContent ?? ""}`);
  };
  // Like a user, it can press only what is in sight and on top.
  const press = async (selector: string, label: string) => {
    const button = await find(members, selector, label);
    button.scrollIntoView({ block: "center" });
    const { x, y, width, height } = button.getBoundingClientRect();
    const onTop = members?.shadowRoot?.elementFromPoint(x + width / 2, y + height / 2) ?? null;
    if (!button.contains(onTop)) throw new Error(`Something covers ${label}.`);
    button.click();
  };

  const { fontSize } = getComputedStyle(await find(members, "td", "Owner"));
  if (fontSize !== "14px") throw new Error(`The table's text is ${fontSize}.`);
  await find(usage, "[role=status]", "Live");
  await press("button", "Invite members");
  (await find(members, "[role=dialog] input", "")).focus();
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- It is a script's only way to type.
  document.execCommand("insertText", false, "kim@example.org");
  await find(members, "[role=dialog]", "Needs 1 seat, and 1 is free.");
  await press("[type=submit]", "Invite");
  await press("button", "Done");
  await find(banners, "[role=alert]", "All seats are taken");
  await find(usage, "p", "1 of 2 seats used, and 1 reserved");
}

for (const [name, { program, open }] of Object.entries(otherBrowsers)) {
  test(`in ${name}, an invitation in one element reaches the other two`, async () => {
    test.skip(!program && !process.env.REQUIRE_OTHER_BROWSERS, `${name} is not installed.`);
    test.slow();
    const [server, run, host] = [new Server("serve"), new Run(), createServer()];
    try {
      await once(host.listen(0, "127.0.0.1"), "listening");
      const hostUrl = new URL(`http://localhost:${(host.address() as AddressInfo).port}`);
      await server.start({ SEATWARDEN_ALLOWED_ORIGINS: hostUrl.origin });
      await server.call("upsertUsers", { users: [{ id: "ana", username: "ana" }] });
      const team = await Team.create(server);
      await team.plan(2);
      const { token } = await server.call<{ token: string }>("createUserToken", { userId: "ana" }, "token");
      const files: Record<string, string> = {
        "/token": token,
        "/": `<!doctype html><meta charset="utf-8"><style>html { font-size: 10px }</style><body>
          <script type="module" src="${server.url}/embed.js"></script>
          <script>
            const report = (result) => fetch("/result", { method: "POST", body: String(result) });
            addEventListener("error", (event) => event.error && report(event.error));
            addEventListener("unhandledrejection", (event) => report(event.reason));
            (${useElements.toString()})("${team.id}").then(() => report("passed"), report);
          </script>`,
      };
      const result = new Promise((resolve) => {
        host.on("request", (request, response) => {
          if (request.url === "/result") resolve(text(request).finally(() => response.end()));
          else response.setHeader("content-type", "text/html").end(files[request.url ?? ""]);
        });
      });
      await open(run, program ?? name, hostUrl);
      expect(await result).toBe("passed");
    } finally {
      await run.end();
      host.close().closeAllConnections();
      await server.dispose();
    }
  });
}
