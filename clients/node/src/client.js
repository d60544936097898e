import { Api, Outage, refusesKey, SeatwardenError } from "./api.js";
import { Cache, keyOf, newEntry } from "./cache.js";
import { follow } from "./feed.js";
import { Gate } from "./gate.js";
import { Misses } from "./misses.js";
import { dayOf, Uses } from "./uses.js";

/** @import { Answer, Options, Question, Seatwarden as Declared } from "./index.js" */

export { SeatwardenError };

/** How long the first call waits for the feed's first event. */
const feedHeadStartMs = 250;

/** index.d.ts documents it. @implements {Declared} */
export class Seatwarden {
  #api;
  #cache;
  #misses;
  #uses;
  #maxStaleMs;
  #report;
  /** @type {Answer} */
  #unavailable;
  #stop = new AbortController();
  #following;
  /** @type {Promise<void> | undefined} */
  #closing;

  /** @param {Options} options */
  constructor({ url, key, maxAnswers = 100_000, maxStaleMs = 3_600_000, timeoutMs = 1000, ...options }) {
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
      throw new TypeError("url must be an address such as https://seats.example.com.");
    }
    if (typeof key !== "string" || !/^[!-~]+$/.test(key)) {
      throw new TypeError("key is missing, or holds a space or a line break.");
    }
    if (!(maxAnswers >= 1 && timeoutMs >= 1 && maxStaleMs >= 0)) {
      throw new RangeError("maxAnswers and timeoutMs must be 1 or more, and maxStaleMs 0 or more.");
    }
    const { onError = (error) => console.warn(error.message) } = options;
    /** A callback that throws must not stop the client's loops. @param {Error} error */
    const report = (error) => queueMicrotask(() => onError(error));
    this.#report = report;
    this.#maxStaleMs = maxStaleMs;
    this.#unavailable = {
      allowed: options.allowWhenUnavailable === true,
      reason: "UNAVAILABLE",
      role: null,
      roles: [],
      plan: null,
      addOns: [],
      overLimit: false,
      validUntil: null,
      rootGroupId: null,
      stale: true,
    };

    let tried = () => {};
    const feedTried = new Promise((resolve) => {
      tried = () => resolve(null);
      setTimeout(tried, feedHeadStartMs).unref();
    });
    this.#api = new Api(new URL(url), key, timeoutMs);
    this.#cache = new Cache(maxAnswers);
    this.#misses = new Misses(this.#api, this.#cache, report, feedTried);
    this.#uses = new Uses(this.#api, maxAnswers, report);
    this.#following = follow(
      this.#api,
      this.#stop.signal,
      (change) => {
        this.#cache.hear(change);
        this.#misses.noteReply();
        tried();
      },
      (cause, again) => {
        this.#cache.disconnect();
        if (refusesKey(cause)) this.#misses.noteReply(cause);
        const message = `${cause.message} (the feed of changes is down, so each check asks the server)`;
        if (!again) report(new Error(message, { cause }));
        tried();
      },
    ).then(tried);
  }

  /** @param {Question} question */
  check(question) {
    return this.#answer(question, true);
  }

  /** @param {Question} question */
  peek(question) {
    return this.#answer(question, false);
  }

  /** @param {Question} question @param {boolean} isUse @param {Gate} [gate] */
  async #answer(question, isUse, gate) {
    if (this.#closing) throw new SeatwardenError("The client is closed.");
    const groupId = idOf("groupId", question.groupId);
    const userId = idOf("userId", question.userId);
    const addOn = question.addOn ?? null;
    const key = keyOf(groupId, userId, addOn);
    const now = Date.now();
    const entry = this.#cache.current(key, now) ?? (await this.#ask({ key, groupId, userId, addOn }));
    const reason = gate?.refusal(entry.answer);
    // What the gate refuses is no use, since a use can make someone billable.
    if (reason) return { ...entry.answer, allowed: false, reason };
    const today = dayOf(now);
    if (isUse && entry.reportedOn !== today && this.#uses.note(userId, addOn, entry.answer, today)) {
      entry.reportedOn = today;
    }
    return entry.answer;
  }

  /** @param {import("./misses.js").Asked} asked */
  async #ask(asked) {
    try {
      return await this.#misses.ask(asked);
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      const last = this.#cache.last(asked.key, this.#maxStaleMs);
      return newEntry(last ? { ...last.answer, stale: true } : this.#unavailable, 0);
    }
  }

  /** @type {Declared["require"]} */
  require(question, options = {}) {
    const { refuse, ...lists } = typeof options === "function" ? { refuse: options } : options;
    const gate = new Gate(lists);
    return async (request, response, next) => {
      try {
        const answer = await this.#answer(await question(request, response), true, gate);
        if (answer.reason === "ROLE_REQUIRED") void gate.reportUnknownRoles(this.#api, this.#report);
        if (!answer.allowed) {
          return void (await (refuse ? refuse(answer, request, response) : gate.sendReason(answer, response)));
        }
        response.locals.seat = answer;
      } catch (error) {
        // To Express, next() with nothing in it means "go on".
        return next(error instanceof Error ? error : new Error("The seat could not be checked.", { cause: error }));
      }
      next();
    };
  }

  close() {
    return (this.#closing ??= this.#close());
  }

  async #close() {
    this.#stop.abort();
    await this.#following;
    await this.#misses.drain();
    await this.#uses.close();
    this.#api.close();
  }
}

/** @param {string} name @param {unknown} id */
function idOf(name, id) {
  if (typeof id === "string") return id;
  if (Number.isSafeInteger(id)) return String(id);
  throw new TypeError(`${name} must be a string or a whole number.`);
}
