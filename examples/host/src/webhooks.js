import { Webhook, WebhookVerificationError } from "standardwebhooks";

/** @typedef {{ type: string, data: { rootGroupId: string, sequence: number, userIds: string[] } }} Event */

const kept = 8;

/**
 * Verifies deliveries and keeps the latest events, newest first.
 * @param {string} secret
 */
export function createInbox(secret) {
  const webhook = new Webhook(secret);
  /** A real product keeps these ids in its database. @type {Set<string | undefined>} */
  const seen = new Set();
  /** @type {Event[]} */
  const events = [];

  /** Needs the body as raw bytes, which is what was signed. @type {import("express").RequestHandler} */
  function receive(request, response) {
    let event;
    try {
      const headers = /** @type {Record<string, string>} */ (request.headers);
      event = /** @type {Event} */ (webhook.verify(request.body ?? "", headers));
    } catch (error) {
      if (!(error instanceof WebhookVerificationError)) throw error;
      return void response.sendStatus(401);
    }
    // Delivery is at least once, and a repeat has the same id.
    const id = request.get("webhook-id");
    if (!seen.has(id)) {
      seen.add(id);
      events.unshift(event);
      events.splice(kept);
    }
    response.sendStatus(204);
  }

  return { events, receive };
}
