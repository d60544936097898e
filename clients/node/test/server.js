import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { Seatwarden } from "@seatwarden/client";
import { Cache } from "../src/cache.js";

/** @import { TestContext } from "node:test" */

/** @param {TestContext} t @param {import("node:http").RequestListener} listener */
export async function listen(t, listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
}

/** @param {() => unknown} done */
export async function until(done) {
  while (!(await done())) await sleep(1);
}

/**
 * Starts a client of a stand-in for Seatwarden, for tests that must choose the order of replies and events. The tests
 * in test/clients use the real one. Everyone is allowed, and each group is its own customer but "unknown".
 * @param {TestContext} t @param {Partial<import("@seatwarden/client").Options>} [options]
 */
export async function start(t, options) {
  /** @type {import("node:http").ServerResponse | undefined} */
  let feed;
  /** @param {object} change */
  const send = (change) => {
    const accessChanged = JSON.stringify({ all: false, rootGroupIds: [], ...change });
    feed?.write(`event: next\ndata: {"data": {"accessChanged":\ndata: ${accessChanged}}}\n\n`);
  };
  const server = {
    /** Counts those for checks. Each waits for `gate`. */
    calls: 0,
    /** @type {Promise<unknown> | null} */
    gate: null,
    status: 0,
    /** @type {string | null} */
    validUntil: null,
    /** The input of each recordUse. @type {unknown[]} */
    used: [],
    /** Sends an event, and returns once the client has applied it. @param {object} change */
    async send(change) {
      const before = applied.mock.callCount();
      send({ ...change, awaited: true });
      await until(() => applied.mock.calls.slice(before).some((call) => "awaited" in call.arguments[0]));
    },
    /** @param {number} status */
    fail(status) {
      server.status = status;
      feed?.destroy();
    },
  };
  const applied = t.mock.method(Cache.prototype, "hear");

  const url = await listen(t, async (request, response) => {
    const { query, variables } = /** @type {{ query: string, variables: Record<string, unknown> }} */ (await json(request));
    if (server.status) return response.writeHead(server.status).end();
    if (query.startsWith("subscription")) {
      feed = response.writeHead(200, { "content-type": "text/event-stream" });
      const beats = setInterval(send, 20, {});
      return feed.on("close", () => clearInterval(beats));
    }
    if (query.startsWith("query Roles")) {
      return response.end(JSON.stringify({ data: { roles: ["VIEWER", "EDITOR", "BILLING"].map((key) => ({ key })) } }));
    }
    if (query.startsWith("mutation")) server.used.push(variables.input);
    else server.calls++;
    await server.gate;
    const answers = Object.keys(variables).filter((name) => name.startsWith("g")).map((name) => {
      const known = variables[name] !== "unknown";
      const answer = { allowed: known, reason: known ? "OK" : "NOT_A_MEMBER", validUntil: server.validUntil };
      const held = { addOns: [], roles: ["VIEWER", "BILLING"], plan: "Pro" };
      return [`c${name.slice(1)}`, { ...answer, ...held, rootGroupId: known ? variables[name] : null }];
    });
    response.end(JSON.stringify({ data: Object.fromEntries(answers) }));
  });
  const seats = new Seatwarden({ url, key: "key", timeoutMs: 60_000, onError() {}, ...options });
  t.after(() => seats.close());
  await until(() => feed);
  await server.send({ all: true });

  /** Which of these have an answer in memory, as an outage shows. @param {import("@seatwarden/client").Question[]} questions */
  async function kept(...questions) {
    server.fail(502);
    const answers = await Promise.all(questions.map((question) => seats.peek(question)));
    return answers.map(({ reason }) => reason !== "UNAVAILABLE");
  }
  return { seats, server, kept };
}
