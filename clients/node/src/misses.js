import { setImmediate } from "node:timers/promises";
import { hasCode, Outage, refusesKey, SeatwardenError } from "./api.js";
import { newEntry } from "./cache.js";

/** @import { Api } from "./api.js" */
/** @import { Cache, Entry } from "./cache.js" */
/** @import { Answer } from "./index.js" */

/** @typedef {{ key: string, groupId: string, userId: string, addOn: string | null }} Asked */
/** @typedef {Asked & { resolve: ((entry: Entry) => void)[], reject: ((error: unknown) => void)[] }} Miss */

/** Keeps the document small enough for the server to remember it parsed. */
const questionsPerCall = 50;
/** How long after a failed call checks are answered without another. */
const restAfterOutageMs = 250;

/**
 * Asks the server, one call at a time. Questions that arrive during a call share the next, which starts after they
 * were asked, so no answer is older than its question.
 */
export class Misses {
  #api;
  #cache;
  #onError;
  #feedTried;
  /** @type {Map<string, Miss>} */
  #waiting = new Map();
  /** Settles when nobody waits any more. @type {Promise<void> | null} */
  #calling = null;
  /** The last call's failure, until the server is heard from. @type {unknown} */
  #outage = null;
  #retryAt = 0;
  /** Stands in for any outage that follows it, so that a revoked key never allows anyone. @type {unknown} */
  #keyRefusal = null;

  /**
   * @param {Api} api @param {Cache} cache @param {(error: Error) => void} onError
   * @param {Promise<unknown>} feedTried The first call waits for it, since the feed's first event discards all answers.
   */
  constructor(api, cache, onError, feedTried) {
    this.#api = api;
    this.#cache = cache;
    this.#onError = onError;
    this.#feedTried = feedTried;
  }

  /**
   * Fails at once during an outage, but for one check at a time, which finds out whether it is over.
   * @param {Asked} asked @returns {Promise<Entry>}
   */
  ask(asked) {
    return new Promise((resolve, reject) => {
      if (this.#outage && (this.#calling || performance.now() < this.#retryAt)) return reject(this.#outage);
      const miss = this.#waiting.get(asked.key) ?? { ...asked, resolve: [], reject: [] };
      this.#waiting.set(asked.key, miss);
      miss.resolve.push(resolve);
      miss.reject.push(reject);
      this.#calling ??= this.#run();
    });
  }

  /** Records that the server has answered, with an error if it refused. @param {unknown} [error] */
  noteReply(error) {
    this.#outage = null;
    if (refusesKey(error)) this.#cache.clear();
    if (refusesKey(error) || !error) this.#keyRefusal = error;
  }

  async drain() {
    await this.#calling;
  }

  async #run() {
    await this.#feedTried;
    while (this.#waiting.size > 0) {
      // The other requests of this turn of the event loop get to join the call.
      await setImmediate();
      const batch = [];
      for (const miss of this.#waiting.values()) {
        this.#waiting.delete(miss.key);
        if (batch.push(miss) === questionsPerCall) break;
      }
      await this.#answer(batch);
    }
    this.#calling = null;
  }

  /** @param {Miss[]} batch */
  async #answer(batch) {
    try {
      await this.#fetch(batch);
      this.noteReply();
    } catch (error) {
      if (error instanceof Outage) return this.#noteOutage(error, batch);
      this.noteReply(error);
      if (batch.length === 1 || !hasCode(error, "INVALID_INPUT", "LIMIT_EXCEEDED")) return fail(batch, error);
      // One bad question fails a whole call, and must not cost the others their answers.
      await this.#answer(batch.slice(0, batch.length >> 1));
      await this.#answer(batch.slice(batch.length >> 1));
    }
  }

  /** @param {Miss[]} batch */
  async #fetch(batch) {
    /** @type {Record<string, string | null>} */
    const variables = {};
    batch.forEach(({ groupId, userId, addOn }, i) => {
      Object.assign(variables, { [`g${i}`]: groupId, [`u${i}`]: userId, [`a${i}`]: addOn });
    });
    /** @type {Map<string, Entry>} */
    const answered = new Map();
    const askedAt = performance.now();
    this.#cache.beginCall();
    try {
      const data = await this.#api.call(checksDocument(batch.length), variables);
      if (!batch.every((_, i) => data[`c${i}`])) throw new SeatwardenError("The URL did not answer the seat checks.");
      batch.forEach((miss, i) => {
        const entry = newEntry({ .../** @type {Answer} */ (data[`c${i}`]), stale: false }, askedAt);
        answered.set(miss.key, entry);
        for (const resolve of miss.resolve) resolve(entry);
      });
    } finally {
      this.#cache.endCall(answered);
    }
  }

  /**
   * Fails whoever waits too, so that nobody waits for more than one timeout.
   * @param {Outage} error @param {Miss[]} batch
   */
  #noteOutage(error, batch) {
    if (!this.#outage) this.#onError(error);
    this.#outage = this.#keyRefusal ?? error;
    this.#retryAt = performance.now() + restAfterOutageMs;
    fail([...batch, ...this.#waiting.values()], this.#outage);
    this.#waiting.clear();
  }
}

/** @param {Miss[]} misses @param {unknown} error */
function fail(misses, error) {
  for (const miss of misses) for (const reject of miss.reject) reject(error);
}

/** @param {number} questions */
function checksDocument(questions) {
  let [variables, fields] = ["", ""];
  for (let i = 0; i < questions; i++) {
    variables += `$g${i}:ID! $u${i}:ID! $a${i}:String `;
    fields += `c${i}:seatCheck(groupId:$g${i} userId:$u${i} addOn:$a${i}){...Answer}`;
  }
  const answer = "fragment Answer on SeatCheck{allowed reason role roles plan addOns overLimit validUntil rootGroupId}";
  return `query SeatChecks(${variables}){${fields}}${answer}`;
}
