/** Seatwarden takes the host's own ids. This product has one customer and sells a plan and one add-on. */
export const groupId = "inkwell";
export const addOn = "summaries";
/** The roles that may edit, from least to most. */
export const writers = ["WRITER", "EDITOR", "OWNER"];

/** An error of the API. Its message is fit to show to a user. */
export class Refusal extends Error {}

/** What this product tells Seatwarden, with the service key, which never reaches a browser. */
export class Api {
  #endpoint;
  #serviceKey;

  /** @param {string} url @param {string} serviceKey */
  constructor(url, serviceKey) {
    this.#endpoint = new URL("/graphql", url);
    this.#serviceKey = serviceKey;
  }

  /** @param {string} query @param {object} variables */
  async #call(query, variables) {
    const response = await fetch(this.#endpoint, {
      method: "POST",
      headers: { "content-type": "application/json", authorization: `Bearer ${this.#serviceKey}` },
      body: JSON.stringify({ query, variables }),
      signal: AbortSignal.timeout(10_000),
    });
    const { data, errors } = await response.json();
    if (errors) throw new Refusal(errors[0].message);
    return Object.values(data)[0];
  }

  /** Safe to repeat at every sign-in. The first user owns the team. @param {string} id */
  async register(id) {
    await this.#call(`mutation ($input: UpsertUsersInput!) { upsertUsers(input: $input) { id } }`, {
      input: { users: [{ id, username: id, email: `${id}@example.com` }] },
    });
    if (await this.#call(`query ($groupId: ID!) { group(id: $groupId) { id } }`, { groupId })) return;
    await this.#call(`mutation ($input: CreateGroupInput!) { createGroup(input: $input) { id } }`, {
      input: { id: groupId, name: "The Daily Blot", path: groupId, ownerId: id },
    });
    await this.sellPlan(2);
  }

  /**
   * @param {string} userId @param {string} [returnTo]
   * @returns {Promise<{ token: string, signInUrl: string }>}
   */
  createUserToken(userId, returnTo) {
    return this.#call(
      `mutation ($input: CreateUserTokenInput!) { createUserToken(input: $input) { token signInUrl } }`,
      { input: { userId, returnTo } },
    );
  }

  /** What billing calls once the plan has been paid for, which ends any trial. @param {number} seats the new total */
  async sellPlan(seats) {
    await this.#call(`mutation ($input: SetPlanInput!) { setPlan(input: $input) { __typename } }`, {
      input: { groupId, name: "Newsroom", seats, trialEndsOn: null },
    });
  }

  /** The same, for the add-on. @param {number} quantity the new total */
  async sell(quantity) {
    await this.#call(`mutation ($input: PurchaseAddOnInput!) { purchaseAddOn(input: $input) { quantity } }`, {
      input: { groupId, addOn, name: "Summaries", quantity },
    });
  }
}
