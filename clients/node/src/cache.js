import { performance } from "node:perf_hooks";

/** @import { Answer } from "./index.js" */

/**
 * How long after an event of the feed the answers are taken to be right. The server sends one every 500 ms, about a
 * moment at most 200 ms before, so a silent cut hides no change for a second.
 */
const trustForMs = 750;
/** Keeps ids that came from a request from filling the memory. */
const maxKeyLength = 1024;

/**
 * @typedef {object} Entry
 * @property {Answer} answer
 * @property {number} askedAt by `performance.now()`
 * @property {number} expiresAt by `Date.now()`
 * @property {number} reportedOn the last day for which a use of this answer has been noted
 */

/** @typedef {{ all: boolean, rootGroupIds: string[] }} AccessChange */

/** @param {Answer} answer @param {number} askedAt @returns {Entry} */
export function newEntry(answer, askedAt) {
  // Callers share an answer.
  for (const shared of [answer, answer.addOns, answer.roles]) Object.freeze(shared);
  return { answer, askedAt, expiresAt: answer.validUntil ? Date.parse(answer.validUntil) : Infinity, reportedOn: 0 };
}

/** The lengths keep ids apart, whatever characters they hold. @param {string} a @param {string} b @param {string?} c */
export const keyOf = (a, b, c) => `${a.length} ${b.length} ${a}${b}${c === null ? "" : ` ${c}`}`;

/** Holds the answers that no event of the feed has contradicted. */
export class Cache {
  #limit;
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** The keys of the entries, by top-level group. @type {Map<string | null, Set<string>>} */
  #byCustomer = new Map();
  #connected = false;
  /** When the feed's last event came. */
  #heardAt = -Infinity;
  /** What the feed has said since the call in progress began. @type {{ all: boolean, customers: Set<string> } | null} */
  #during = null;

  /** @param {number} limit */
  constructor(limit) {
    this.#limit = limit;
  }

  /** The entry, if the feed vouches for it. @param {string} key @param {number} now */
  current(key, now) {
    const entry = this.#entries.get(key);
    const trusted = this.#connected && performance.now() - this.#heardAt < trustForMs;
    return entry && trusted && now < entry.expiresAt ? entry : undefined;
  }

  /** The entry, if it was known to be right within this time. @param {string} key @param {number} maxAgeMs */
  last(key, maxAgeMs) {
    const entry = this.#entries.get(key);
    if (!entry || Date.now() >= entry.expiresAt) return undefined;
    return performance.now() - Math.max(entry.askedAt, this.#heardAt) < maxAgeMs ? entry : undefined;
  }

  /** Applies an event of the feed. @param {AccessChange} change */
  hear({ all, rootGroupIds }) {
    this.#connected = true;
    this.#heardAt = performance.now();
    if (all) this.clear();
    for (const customer of rootGroupIds) {
      for (const key of this.#byCustomer.get(customer) ?? []) this.#entries.delete(key);
      this.#byCustomer.delete(customer);
      this.#during?.customers.add(customer);
    }
  }

  disconnect() {
    this.#connected = false;
  }

  clear() {
    this.#entries.clear();
    this.#byCustomer.clear();
    if (this.#during) this.#during.all = true;
  }

  /** `beginCall` and `endCall` surround each call for answers. There is one at a time. */
  beginCall() {
    this.#during = { all: false, customers: new Set() };
  }

  /**
   * Replaces the earlier answers. It keeps none that a change may have overtaken, and none without a customer, since
   * no event would ever name it.
   * @param {Map<string, Entry>} answered
   */
  endCall(answered) {
    for (const [key, entry] of answered) {
      this.#drop(key);
      const customer = entry.answer.rootGroupId;
      if (!customer || this.#during?.all || this.#during?.customers.has(customer) || key.length > maxKeyLength) continue;
      if (this.#entries.size >= this.#limit) this.#evict();
      this.#entries.set(key, entry);
      this.#byCustomer.set(customer, (this.#byCustomer.get(customer) ?? new Set()).add(key));
    }
    this.#during = null;
  }

  /** Drops the oldest tenth, since finding a Map's first key is slow after many deletions. */
  #evict() {
    for (const key of this.#entries.keys()) {
      if (this.#entries.size < this.#limit * 0.9) return;
      this.#drop(key);
    }
  }

  /** @param {string} key */
  #drop(key) {
    const entry = this.#entries.get(key);
    if (!entry) return;
    this.#entries.delete(key);
    const keys = this.#byCustomer.get(entry.answer.rootGroupId);
    keys?.delete(key);
    if (keys?.size === 0) this.#byCustomer.delete(entry.answer.rootGroupId);
  }
}
