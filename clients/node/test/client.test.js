import assert from "node:assert/strict";
import { test } from "node:test";
import { Seatwarden, SeatwardenError } from "@seatwarden/client";
import express from "express";
import { Cache, keyOf, newEntry } from "../src/cache.js";
import { listen, start, until } from "./server.js";

const ana = { groupId: "acme", userId: "ana" };
const rival = { groupId: "rival", userId: "ana" };

test("an event drops the answers of its customers", async (t) => {
  const { seats, server, kept } = await start(t);
  await Promise.all([seats.check(ana), seats.check(rival)]);
  await server.send({ rootGroupIds: ["acme"] });
  assert.deepEqual(await kept(ana, rival), [false, true]);
});

for (const [change, expected] of /** @type {const} */ ([
  [{ rootGroupIds: ["acme"] }, false],
  [{ all: true }, false],
  [{ rootGroupIds: ["rival"] }, true],
])) {
  test(`an answer in flight during ${JSON.stringify(change)} is kept: ${expected}`, async (t) => {
    const { seats, server, kept } = await start(t);
    server.gate = until(() => server.calls).then(() => server.send(change));
    await seats.check(ana);
    assert.deepEqual(await kept(ana), [expected]);
  });
}

test("an answer is not kept without a customer, with a huge id, or past its validUntil", async (t) => {
  const { seats, server, kept } = await start(t);
  const questions = [{ ...ana, groupId: "unknown" }, { ...ana, userId: "x".repeat(2000) }];
  await Promise.all(questions.map((question) => seats.check(question)));
  server.validUntil = new Date().toISOString();
  await seats.check(ana);
  await seats.check(ana);
  assert.equal(server.calls, 3);
  assert.deepEqual(await kept(...questions, ana), [false, false, false]);
});

test("silence ends the trust in an answer, and a long outage its last use", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  const cache = new Cache(10);
  const entry = newEntry(/** @type {never} */ ({ rootGroupId: "acme", addOns: [] }), now);
  cache.endCall(new Map([["key", entry]]));
  now = 5000;
  cache.hear({ all: false, rootGroupIds: [] });
  assert.equal(cache.current("key", Date.now()), entry);
  now += 750;
  assert.equal(cache.current("key", Date.now()), undefined);
  assert.equal(cache.last("key", 751), entry);
  assert.equal(cache.last("key", 750), undefined);
});

test("different questions never share a key", () => {
  const keys = [keyOf("a", "bc", null), keyOf("ab", "c", null), keyOf("a", "bc", ""), keyOf("a", "bc ", null)];
  assert.equal(new Set(keys).size, keys.length);
});

test("misses share a call, and memory is bounded", async (t) => {
  const { seats, server, kept } = await start(t, { maxAnswers: 10 });
  const questions = Array.from({ length: 50 }, (_, groupId) => ({ groupId, userId: "ana" }));
  const answers = await Promise.all(questions.map((question) => seats.check(question)));
  assert.deepEqual(answers.map(({ rootGroupId }) => rootGroupId), questions.map(({ groupId }) => String(groupId)));
  assert.equal(server.calls, 1);
  assert.equal((await kept(...questions)).filter(Boolean).length, 10);
});

for (const allowWhenUnavailable of [false, true]) {
  test(`a server that never answers is an outage, which allows a stranger: ${allowWhenUnavailable}`, async (t) => {
    const { seats, server } = await start(t, { allowWhenUnavailable, timeoutMs: 20 });
    server.gate = new Promise(() => {});
    const { allowed, reason, stale } = await seats.check(ana);
    assert.deepEqual({ allowed, reason, stale }, { allowed: allowWhenUnavailable, reason: "UNAVAILABLE", stale: true });
  });
}

test("a wrong address, id or option is an error and allows nobody", async (t) => {
  const { seats, server } = await start(t, { allowWhenUnavailable: true });
  server.fail(404);
  await assert.rejects(seats.check(ana), SeatwardenError);
  await assert.rejects(seats.check(/** @type {never} */ ({ groupId: "acme" })), /userId must be/);
  assert.throws(() => new Seatwarden({ url: "seats.example.com", key: "key" }), /url must be/);
  assert.throws(() => new Seatwarden({ url: "https://seats.example.com", key: "key\n" }), /key is missing/);
});

test("uses are reported in batches, once a day, and a peek never", async (t) => {
  let now = Date.UTC(2030, 0, 1, 12);
  t.mock.method(Date, "now", () => now);
  const { seats, server } = await start(t);
  const bo = { ...ana, userId: "bo" };
  await Promise.all([seats.check(ana), seats.check(bo), seats.peek(rival), seats.check({ ...ana, groupId: "unknown" })]);
  await until(() => server.used.length);
  await server.send({ all: true });
  await seats.check(ana);
  now += 86_400_000;
  await seats.check(bo);
  await seats.close();
  assert.deepEqual(server.used, [
    { groupId: "acme", addOn: null, userIds: ["ana", "bo"] },
    { groupId: "acme", addOn: null, userIds: ["bo"] },
  ]);
  await assert.rejects(seats.check(ana), /closed/);
});

test("the middleware passes on only what is allowed", async (t) => {
  const { seats, server } = await start(t);
  const needSeat = seats.require((request) => ({ groupId: request.params.group, userId: "ana" }));
  const app = express().set("env", "test");
  const url = await listen(t, app.get("/:group", needSeat, (_, response) => response.send(response.locals.seat.reason)));
  /** @param {string} path */
  const get = (path) => fetch(url + path).then(async (response) => `${response.status} ${await response.text()}`);
  assert.equal(await get("/acme"), "200 OK");
  assert.equal(await get("/unknown"), '403 {"reason":"NOT_A_MEMBER"}');
  server.fail(404);
  assert.match(await get("/rival"), /^500 /);
  server.fail(502);
  assert.equal(await get("/rival"), '503 {"reason":"UNAVAILABLE"}');
});

/**
 * The status and the body that a request gets from the middleware.
 * @param {import("node:test").TestContext} t @param {Seatwarden} seats
 * @param {import("@seatwarden/client").Question} question @param {Parameters<Seatwarden["require"]>[1]} options
 */
async function through(t, seats, question, options) {
  const app = express().use(seats.require(() => question, options), (_, response) => response.send("in"));
  const response = await fetch(await listen(t, app));
  return `${response.status} ${await response.text()}`;
}

const needsEditor = '403 {"reason":"ROLE_REQUIRED","requiredRoles":["EDITOR"]}';

test("the middleware admits only the roles and plans listed", async (t) => {
  const { seats } = await start(t);
  assert.equal(await through(t, seats, ana, { roles: ["VIEWER", "EDITOR"], plans: ["Team", "Pro"] }), "200 in");
  assert.equal(await through(t, seats, ana, { roles: ["EDITOR"] }), needsEditor);
  assert.equal(
    await through(t, seats, ana, { roles: ["EDITOR"], plans: ["Team"] }),
    '403 {"reason":"PLAN_REQUIRED","requiredPlans":["Team"]}',
  );
  /** @type {import("@seatwarden/client").Refuse<unknown, import("@seatwarden/client").MiddlewareResponse>} */
  const refuse = ({ allowed, reason }, _, response) => response.status(402).json([allowed, reason]);
  assert.equal(await through(t, seats, ana, { roles: ["EDITOR"], refuse }), '402 [false,"ROLE_REQUIRED"]');
  assert.equal(await through(t, seats, { ...ana, groupId: "unknown" }, refuse), '402 [false,"NOT_A_MEMBER"]');
  assert.equal((await seats.check(ana)).reason, "OK");
});

test("an outage gives nobody a role", async (t) => {
  const { seats, server } = await start(t, { allowWhenUnavailable: true });
  await seats.check(ana);
  server.fail(502);
  await until(async () => (await seats.check(ana)).stale);
  assert.equal(await through(t, seats, ana, { roles: ["VIEWER"] }), "200 in");
  assert.equal(await through(t, seats, ana, { roles: ["EDITOR"] }), needsEditor);
  assert.equal(await through(t, seats, rival, { plans: ["Team"] }), "200 in");
  assert.equal(await through(t, seats, rival, { roles: ["VIEWER"] }), '503 {"reason":"UNAVAILABLE"}');
});

test("a mistyped role is reported, and a refusal for a role is no use", async (t) => {
  /** @type {string[]} */
  const reported = [];
  const { seats, server } = await start(t, { onError: ({ message }) => reported.push(message) });
  await through(t, seats, ana, { roles: ["EDITOR", "viewer"] });
  await until(() => reported.length);
  await seats.close();
  assert.deepEqual(reported, ['The product has no role with the key "viewer", so it admits nobody.']);
  assert.deepEqual(server.used, []);
});

test("an empty list or an unknown option is an error at the start", async (t) => {
  const { seats } = await start(t);
  for (const options of [{ roles: [] }, { roles: undefined }, { roles: "EDITOR" }, { plans: [""] }, { role: ["A"] }, ["A"]]) {
    assert.throws(() => seats.require(() => ana, /** @type {never} */ (options)), TypeError);
  }
});
