import { test as acme } from "./acme";

interface Options {
  origin?: string;
  userId?: string;
}

/** Puts elements in the host's page before their script comes, and gives the tokens that they asked for. */
type Embed = (names: string[], options?: Options) => Promise<string[]>;

export const test = acme.extend<{ embed: Embed }>({
  // The usual context allows requests to the server only.
  context: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(context);
    await context.close();
  },
  embed: ({ page, server, team, hostUrl }, use) =>
    use(async (names, { origin = hostUrl, userId = "ana" } = {}) => {
      const tokens: string[] = [];
      await page.exposeFunction("getToken", async () => {
        const { token } = await server.call<{ token: string }>("createUserToken", { userId }, "token");
        tokens.push(token);
        return token;
      });
      await page.goto(origin);
      await page.evaluate(
        ({ names, group, src }) => {
          const getToken = Reflect.get(window, "getToken") as unknown;
          const elements = names.map((name) =>
            Object.assign(document.createElement(`seatwarden-${name}`), { group, getToken }),
          );
          const script = Object.assign(document.createElement("script"), { type: "module", src });
          document.querySelector("main")?.append(...elements, script);
          return new Promise((resolve) => (script.onload = script.onerror = () => resolve(null)));
        },
        { names, group: team.id, src: `${server.url}/embed.js` },
      );
      return tokens;
    }),
});
