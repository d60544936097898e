import type { CalloutFeature } from "../../gql/graphql";
import type { Tone } from "../../ui/marks";

/** `pay` is the button of a banner that asks for a payment, and not for more seats. */
export const calloutLooks: Record<CalloutFeature, { title: string; tone: Tone; pay?: string }> = {
  APPROACHING_SEAT_LIMIT: { title: "Seats are running low", tone: "info" },
  ALL_SEATS_USED: { title: "All seats are taken", tone: "warn" },
  SEAT_OVERAGE: { title: "Over the seat limit", tone: "bad" },
  ADD_ON_WAITLIST: { title: "Add-on seats are full", tone: "info" },
  PAYMENT_OVERDUE: { title: "A payment is overdue", tone: "warn", pay: "Pay now" },
  TRIAL_ENDING: { title: "The trial ends soon", tone: "info", pay: "Buy the plan" },
  PLAN_INACTIVE: { title: "The plan is not active", tone: "bad", pay: "Buy the plan" },
};
