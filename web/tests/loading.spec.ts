import type { Page, Request } from "@playwright/test";
import { test as acme } from "./support/acme";
import { asks } from "./support/network";
import type { Server } from "./support/server";
import { Team } from "./support/team";
import { connection, dialog, expect, press, row, rows } from "./support/test";

const mostBytes = 200_000;

const test = acme.extend({
  // The usual context allows requests to the server only.
  context: async ({ browser }, use) => {
    const context = await browser.newContext();
    await use(context);
    await context.close();
  },
  // A full page of rows, and one free seat.
  team: async ({ server }, use) => {
    const team = await Team.create(server);
    await team.add(await team.newUsers(30), "EDITOR");
    await team.plan(32);
    await team.addOn(40);
    await use(team);
  },
});

/** Holds every request to the server, and lets them go one round trip at a time. */
async function stepByStep(page: Page, server: Server) {
  const held = new Map<Request, () => Promise<void>>();
  const passed: Request[] = [];
  await page.route(`${server.url}/**`, (route) => void held.set(route.request(), () => route.continue()));
  const pathOf = (request: Request) => new URL(request.url()).pathname;
  return {
    /** Waits for these to have been requested. Then all that is held goes on, but for what matches `slow`. */
    async trip(awaited: RegExp[], slow?: RegExp) {
      const missing = () => awaited.filter((path) => ![...held.keys()].some((one) => path.test(pathOf(one))));
      await expect.poll(missing).toEqual([]);
      for (const [request, pass] of [...held]) {
        if (slow?.test(pathOf(request))) continue;
        held.delete(request);
        passed.push(request);
        await pass();
      }
    },
    async bytes() {
      const sizes = await Promise.all(passed.map((request) => request.sizes()));
      return sizes.reduce((sum, size) => sum + size.responseHeadersSize + size.responseBodySize, 0);
    },
    queries: () => passed.filter((request) => pathOf(request) === "/graphql").length,
  };
}

async function expectRows(page: Page, link: Awaited<ReturnType<typeof stepByStep>>) {
  await expect(rows(page)).toHaveCount(25);
  expect(link.queries()).toBe(1);
  const bytes = await link.bytes();
  expect(bytes).toBeGreaterThan(mostBytes / 2);
  expect(bytes).toBeLessThanOrEqual(mostBytes);
}

for (const [name, userId] of [
  ["members", "ana"],
  ["members", "bo"],
  ["usage", "ana"],
] as const) {
  test(`the ${name} element shows ${userId} its rows after three round trips`, async ({
    page,
    server,
    team,
    hostUrl,
  }) => {
    await team.add(["bo"], "EDITOR");
    const { token } = await server.call<{ token: string }>("createUserToken", { userId }, "token");
    let tokens = 0;
    await page.exposeFunction("getToken", () => (++tokens, token));
    await page.goto(hostUrl);
    const link = await stepByStep(page, server);
    await page.evaluate(
      ({ name, group, src }) => {
        const getToken = Reflect.get(window, "getToken") as unknown;
        const element = Object.assign(document.createElement(`seatwarden-${name}`), { group, getToken });
        document.body.append(
          element,
          Object.assign(document.createElement("script"), { type: "module", src }),
        );
      },
      { name, group: team.id, src: `${server.url}/embed.js` },
    );
    await link.trip([/embed\.js/]);
    await expect.poll(() => tokens).toBe(1);
    await link.trip([/start-/, /page-/, /\.css/], /page-/);
    await link.trip([/graphql/, /product\.json/]);
    await expectRows(page, link);
    expect(tokens).toBe(1);
  });
}

// A translated catalog is larger than the English one.
for (const [name, locale] of [
  ["members", "en"],
  ["members", "ja"],
  ["usage", "en"],
] as const) {
  test(`the ${name} page shows its rows in ${locale} after three round trips`, async ({
    server,
    team,
    visitAs,
  }) => {
    const page = await (await visitAs("ana", "/")).context().newPage();
    await server.call("upsertUsers", { users: [{ id: "ana", locale }] });
    const link = await stepByStep(page, server);
    const opened = page.goto(team[name], { waitUntil: "commit" });
    await link.trip([/groups/]);
    await opened;
    await link.trip([/index-/, /render-/, /\.css/, /product\.json/], /render-/);
    await link.trip([/graphql/]);
    await expectRows(page, link);
    await expect(page.locator("html")).toHaveAttribute("lang", new RegExp(`^${locale}`));
  });
}

/** Records a page's GraphQL requests, and the messages that its socket receives. */
function watch(page: Page) {
  const seen = { requests: [] as Request[], messages: "" };
  page.on("request", (request) => request.url().endsWith("/graphql") && seen.requests.push(request));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => (seen.messages += String(payload))),
  );
  return seen;
}

test("a Members page asks nothing when it has connected, and once when it hears of a change", async ({
  server,
  team,
  visitAs,
}) => {
  const settled = async () => {
    const query = "query ($id: ID) { group(id: $id) { settled callouts { feature } } }";
    type Data = { group: { settled: boolean; callouts: { feature: string }[] } };
    const read = async () => (await server.send<Data>(query, { id: team.id })).group;
    await expect.poll(read).toMatchObject({ settled: true });
    return read();
  };
  const { callouts } = await settled();
  const page = await (await visitAs("ana", "/")).context().newPage();
  const seen = watch(page);
  await page.clock.install();
  await page.goto(team.members);
  await expect(connection(page)).toHaveText("Live");
  for (const { feature } of callouts) await expect.poll(() => seen.messages).toContain(feature);
  // From here on the page's timers run only when told to.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 4000);
  await expect(rows(page)).toHaveCount(25);
  expect(seen.requests).toHaveLength(1);

  seen.messages = "";
  await team.add(["bo"], "EDITOR");
  await settled();
  for (const field of ["seatAssignmentChanged", "calloutVisibility", "revisionChanged"])
    await expect.poll(() => seen.messages).toContain(field);
  await page.clock.runFor(2500);
  await expect(row(page, "bo")).toContainText("Duo Pro");
  await expect(page.getByRole("alert")).toContainText("All seats are taken");
  expect(seen.requests).toHaveLength(2);
});

test("seats and banners move by their own subscriptions", async ({ server, team, visitAs }) => {
  const page = await (await visitAs("ana", "/")).context().newPage();
  await page.routeWebSocket("**/graphql", (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((message) => message.includes("revisionChanged") || real.send(message));
  });
  await page.goto(team.members);
  await expect(connection(page)).toHaveText("Live");
  await expect(row(page, "ana")).toContainText("Duo Pro");
  await server.call("unassignSeats", { groupId: team.id, addOn: "code_suggestions", userIds: ["ana"] });
  await expect(row(page, "ana")).not.toContainText("Duo Pro");
  await team.resize(31);
  await expect(page.getByRole("alert")).toContainText("All seats are taken");
});

test("a change between a page's first answer and its connection is not missed", async ({ team, visitAs }) => {
  const page = await (await visitAs("ana", "/")).context().newPage();
  const answered = page.waitForResponse((response) => asks(response.request(), "Members"));
  await page.route("**/render-*", async (route) => {
    await answered;
    await team.add(["bo"], "EDITOR");
    await route.continue();
  });
  await page.goto(team.members);
  await expect(row(page, "bo")).toBeVisible();
});

test("a page whose later code can't be loaded keeps its rows, and says so", async ({ team, visitAs }) => {
  const page = await (await visitAs("ana", "/")).context().newPage();
  await page.route("**/laterParts-*", (route) => route.abort());
  await page.goto(team.members);
  await expect(page.getByText("Part of this page could not be loaded.")).toBeVisible();
  await expect(rows(page)).toHaveCount(25);
  await page.unrouteAll();
  await page.reload();
  await press(page, "Invite members");
  await expect(dialog(page)).toBeVisible();
});
