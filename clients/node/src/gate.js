/** @import { Api } from "./api.js" */
/** @import { Answer, MiddlewareResponse, Reason } from "./index.js" */

/** What one use of `require` admits. A missing list admits any. */
export class Gate {
  #roles;
  #plans;
  /** Set once the server has been asked whether the roles are the product's. */
  #rolesChecked = false;

  /** @param {Record<string, unknown>} lists */
  constructor(lists) {
    // A mistyped option, or one whose value is missing, must not admit everyone.
    for (const [option, names] of Object.entries(lists)) {
      if (option !== "roles" && option !== "plans") {
        throw new TypeError(`require takes roles, plans and refuse, and not ${option}.`);
      }
      if (!Array.isArray(names) || names.length === 0 || !names.every((name) => name && typeof name === "string")) {
        throw new TypeError(`${option} must list one or more names, none of them empty. Leave it out to admit any.`);
      }
    }
    const { roles, plans } = /** @type {{ roles?: string[], plans?: string[] }} */ (lists);
    this.#roles = roles?.slice();
    this.#plans = plans?.slice();
  }

  /**
   * Why the gate refuses an answer that the server allows, if it does. The plan comes first, since asking for a role
   * would not help without it.
   * @param {Answer} answer @returns {Reason | undefined}
   */
  refusal({ allowed, reason, roles, plan }) {
    if (!allowed) return;
    // An outage may give away a plan's features, but must not make anyone an admin.
    if (reason === "UNAVAILABLE") return this.#roles && reason;
    if (this.#plans && !this.#plans.includes(plan ?? "")) return "PLAN_REQUIRED";
    if (this.#roles && !this.#roles.some((role) => roles.includes(role))) return "ROLE_REQUIRED";
  }

  /** @param {Answer} answer @param {MiddlewareResponse} response */
  sendReason({ reason }, response) {
    response.status(reason === "UNAVAILABLE" ? 503 : 403).json({
      reason,
      ...(reason === "ROLE_REQUIRED" && { requiredRoles: this.#roles }),
      ...(reason === "PLAN_REQUIRED" && { requiredPlans: this.#plans }),
    });
  }

  /**
   * Reports a mistyped role once, which would otherwise refuse people in silence.
   * @param {Api} api @param {(error: Error) => void} onError
   */
  async reportUnknownRoles(api, onError) {
    if (this.#rolesChecked) return;
    this.#rolesChecked = true;
    try {
      const product = /** @type {{ roles: { key: string }[] }} */ (await api.call("query Roles{roles{key}}", {}));
      for (const key of this.#roles ?? []) {
        if (product.roles.some((role) => role.key === key)) continue;
        onError(new Error(`The product has no role with the key "${key}", so it admits nobody.`));
      }
    } catch {
      this.#rolesChecked = false;
    }
  }
}
