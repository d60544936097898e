import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const secret = "whsec_standin";
const unitAmount = 1250;
const halfPeriod = 15 * 86_400;

export const invoicePage = "https://invoice.example/in_1";

/** Stands in for a Stripe account with one self-serve subscription, halfway through its period. */
export class Stripe {
  quantity = 5;
  declines = false;
  /** A rise waits for its invoice to be paid. */
  needsConfirming = false;
  /** What the price's metadata has besides the plan. */
  metadata = {};
  private awaited?: number;
  private readonly startedAt = Math.floor(Date.now() / 1000);
  private group = "";
  private readonly server = createServer((request, response) => {
    void text(request).then((body) => {
      const [status, answer] = this.answer(request.url ?? "", new URLSearchParams(body));
      response.writeHead(status).end(JSON.stringify(answer));
    });
  });

  /** Listens on loopback, and gives the settings that connect a server to it. */
  async start() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    return {
      SEATWARDEN_STRIPE_KEY: "sk_test_standin",
      SEATWARDEN_STRIPE_WEBHOOK_SECRET: secret,
      SEATWARDEN_STRIPE_URL: `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`,
    };
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  async subscribe(serverUrl: string, group: string) {
    this.group = group;
    await this.notify(serverUrl);
  }

  async payInvoice(serverUrl: string) {
    this.quantity = this.awaited ?? this.quantity;
    this.awaited = undefined;
    await this.notify(serverUrl);
  }

  async notify(serverUrl: string) {
    const body = JSON.stringify({ data: { object: this.subscription() } });
    const time = Math.floor(Date.now() / 1000);
    const signature = createHmac("sha256", secret).update(`${time}.${body}`).digest("hex");
    const headers = { "stripe-signature": `t=${time},v1=${signature}` };
    await fetch(`${serverUrl}/stripe/webhook`, { method: "POST", headers, body });
  }

  private subscription() {
    const price = {
      metadata: { seatwarden_plan: "Premium", seatwarden_self_serve: "true", ...this.metadata },
    };
    const period = {
      current_period_start: this.startedAt - halfPeriod,
      current_period_end: this.startedAt + halfPeriod,
    };
    const unpaid = this.awaited && {
      pending_update: {
        expires_at: this.startedAt + 23 * 3600,
        subscription_items: [{ id: "si_1", quantity: this.awaited }],
      },
      latest_invoice: {
        id: "in_1",
        status: "open",
        billing_reason: "subscription_update",
        hosted_invoice_url: invoicePage,
      },
    };
    return {
      id: "sub_1",
      object: "subscription",
      status: "active",
      currency: "eur",
      metadata: { seatwarden_group: this.group },
      items: { data: [{ id: "si_1", quantity: this.quantity, price, ...period }] },
      ...unpaid,
    };
  }

  private answer(path: string, form: URLSearchParams): [number, object] {
    if (path === "/v1/invoices/create_preview") {
      const seats = Number(form.get("subscription_details[items][0][quantity]"));
      const now = form.get("subscription_details[proration_behavior]") === "always_invoice";
      return [200, { amount_due: (now ? (seats - this.quantity) / 2 : seats) * unitAmount }];
    }
    const seats = form.get("items[0][quantity]");
    if (seats && this.declines) {
      return [402, { error: { type: "card_error", message: "Your card has insufficient funds." } }];
    }
    if (seats && this.needsConfirming) {
      if (form.get("payment_behavior") !== "pending_if_incomplete") {
        return [402, { error: { type: "card_error", code: "subscription_payment_intent_requires_action" } }];
      }
      this.awaited = Number(seats);
    } else this.quantity = Number(seats ?? this.quantity);
    return [200, this.subscription()];
  }
}
