import type { Page, Request, Route } from "@playwright/test";

/** Whether a request has this operation. Queries that travel together have their names joined by underscores. */
export function asks(request: Request, operation: string) {
  const names = /"operationName":"(\w+)"/.exec(request.postData() ?? "")?.[1];
  return names?.split("_").includes(operation) ?? false;
}

/** Handles the page's requests for one GraphQL operation, until the function returned is called. */
async function intercept(page: Page, operation: string, handle: (route: Route) => Promise<void>) {
  const handler = (route: Route) => (asks(route.request(), operation) ? handle(route) : route.fallback());
  await page.route("**/graphql", handler);
  return () => page.unroute("**/graphql", handler);
}

/** The operation never reaches the server. */
export const cut = (page: Page, operation: string) => intercept(page, operation, (route) => route.abort());

/** The server carries the operation out, and its reply never arrives. */
export const loseReply = (page: Page, operation: string) =>
  intercept(page, operation, async (route) => {
    await route.fetch();
    await route.abort();
  });

/** The operation waits on its way until the function returned is called. */
export async function hold(page: Page, operation: string) {
  let release: (value?: unknown) => void;
  const released = new Promise((resolve) => (release = resolve));
  await intercept(page, operation, (route) => released.then(() => route.continue()));
  return () => release();
}

/** Pages opened from now on hear of no change, as behind a proxy that swallows websockets. */
export const deafen = (page: Page) => page.routeWebSocket("**/graphql", () => undefined);
