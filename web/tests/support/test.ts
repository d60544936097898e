import { test as base, expect, type Page } from "@playwright/test";
import { Server } from "./server";
import { Team } from "./team";

export { expect };

interface Fixtures {
  team: Team;
  /** Follows a sign-in link in the test's window. */
  visit: (path: string, userId?: string) => Promise<void>;
  /** The same, for one of the host's staff. */
  visitAsStaff: (path: string, readOnly?: boolean) => Promise<void>;
  /** Signs a user in, in a browser of their own. */
  visitAs: (userId: string, path: string) => Promise<Page>;
  /** Opens one more window of the same browser. */
  openWindow: (path: string) => Promise<Page>;
}

interface WorkerFixtures {
  command: "demo" | "serve" | "sandbox";
  settings: Record<string, string>;
  server: Server;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  settings: [{}, { scope: "worker", option: true }],
  command: ["demo", { scope: "worker", option: true }],
  server: [
    async ({ command, settings }, use) => {
      const server = new Server(command);
      await server.start(settings);
      await use(server);
      await server.dispose();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ server }, use) => use(server.url),

  // Every test also checks that no page throws, breaks its security policy or calls another host.
  context: async ({ context, server }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!request.url().startsWith(server.url)) faults.push(`Request to ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },

  team: async ({ server }, use) => use(await Team.create(server)),
  visit: ({ page, server }, use) =>
    use(async (path, userId = "ana") => followLink(page, await server.signInUrl(userId, path))),
  visitAsStaff: ({ page, server }, use) =>
    use(async (returnTo, readOnly = false) => {
      const input = { name: "Sam Lee", readOnly, returnTo };
      const { signInUrl } = await server.call<{ signInUrl: string }>("createStaffToken", input, "signInUrl");
      await followLink(page, signInUrl);
    }),
  visitAs: async ({ browser, server }, use) => {
    const pages: Page[] = [];
    await use(async (userId, path) => {
      const page = await (await browser.newContext({ baseURL: server.url })).newPage();
      pages.push(page);
      await followLink(page, await server.signInUrl(userId, path));
      return page;
    });
    await Promise.all(pages.map((page) => page.context().close()));
  },
  openWindow: ({ context }, use) =>
    use(async (path) => {
      const window = await context.newPage();
      await window.goto(path);
      return window;
    }),
});

export async function followLink(page: Page, signInUrl: string) {
  await page.goto(signInUrl);
  await press(page, "Continue");
  await page.waitForURL((url) => url.pathname !== "/sign-in");
}

type Scope = Pick<Page, "getByRole">;

export const button = (scope: Scope, name: string) => scope.getByRole("button", { name, exact: true });
export const effects = (scope: Scope) => scope.getByRole("group", { name: "What will happen" });

/** Presses a button, once any preview beside it can be read. */
export async function press(scope: Scope, name: string) {
  await expect(effects(scope).filter({ hasText: /Checking what|Counting seats/ })).toHaveCount(0);
  await button(scope, name).click();
}

export const dialog = (page: Page) => page.getByRole("dialog");
export const rows = (page: Page) => page.locator("tbody").getByRole("row");
export const row = (page: Page, text: string) =>
  rows(page).filter({ has: page.getByText(text, { exact: true }) });
export const entriesField = (page: Page) => page.getByLabel("Usernames or email addresses");
export const connection = (page: Page) => page.getByRole("status", { name: "Connection" });

/** Chooses from the menu of the row that shows `text`. */
export async function act(page: Page, text: string, action: string) {
  await row(page, text).getByRole("button", { name: "Actions for" }).click();
  await page.getByRole("menuitem", { name: action }).click();
}

export async function actOnSelection(page: Page, texts: string[], action: string) {
  for (const text of texts) await row(page, text).getByRole("checkbox").check();
  await press(page.getByRole("group", { name: "Selected rows" }), action);
}

export async function changeSettings(page: Page, action: string) {
  await page.getByRole("button", { name: "Settings of this" }).click();
  await page.getByRole("menuitem", { name: action }).click();
}

/** Presses a dialog's button, and waits for it to have worked. */
export async function confirm(page: Page, name: string) {
  await press(dialog(page), name);
  await expect(dialog(page)).toBeHidden();
}

export async function invite(page: Page, text: string) {
  await press(page, "Invite members");
  await entriesField(page).pressSequentially(text);
  await press(dialog(page), "Invite");
  await confirm(page, "Done");
}

export async function paste(page: Page, text: string) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await entriesField(page).press("ControlOrMeta+V");
}

export async function dropFile(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await dialog(page).dispatchEvent("drop", { dataTransfer });
}

/** Presses a key in the menu that has just opened, which takes the focus a moment later. */
export async function pressInMenu(page: Page, key: string) {
  await expect(page.locator("[role=menu]:focus-within")).toBeVisible();
  await page.keyboard.press(key);
}
