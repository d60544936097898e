import { test as base, expect, type Page } from "@playwright/test";
import { Server } from "./server";
import { Team } from "./team";

export { expect };

interface Fixtures {
  team: Team;
  /** Follows a sign-in link in the test's window. */
  visit: (path: string, userId?: string) => Promise<void>;
  /** Opens one more window of the same browser. */
  openWindow: (path: string) => Promise<Page>;
}

export const test = base.extend<Fixtures, { command: "demo" | "serve"; server: Server }>({
  command: ["demo", { scope: "worker", option: true }],
  server: [
    async ({ command }, use) => {
      const server = new Server(command);
      await server.start();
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
    use(async (path, userId = "ana") => {
      await page.goto(await server.signInUrl(userId, path));
      await press(page, "Continue");
      await page.waitForURL((url) => url.pathname !== "/sign-in");
    }),
  openWindow: ({ context }, use) =>
    use(async (path) => {
      const window = await context.newPage();
      await window.goto(path);
      return window;
    }),
});

type Scope = Pick<Page, "getByRole">;

export const button = (scope: Scope, name: string) => scope.getByRole("button", { name, exact: true });
export const press = (scope: Scope, name: string) => button(scope, name).click();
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
