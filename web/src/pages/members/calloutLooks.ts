import type { CalloutFeature } from "../../gql/graphql";
import type { MessageId } from "../../language/words";
import type { Tone } from "../../ui/marks";

/** `pay` is the button of a banner that asks for a payment, and not for more seats. */
export const calloutLooks: Record<CalloutFeature, { title: MessageId; tone: Tone; pay?: MessageId }> = {
  APPROACHING_SEAT_LIMIT: { title: "callout.seatsLow", tone: "info" },
  ALL_SEATS_USED: { title: "callout.allSeatsUsed", tone: "warn" },
  SEAT_OVERAGE: { title: "callout.overage", tone: "bad" },
  ADD_ON_WAITLIST: { title: "callout.addOnFull", tone: "info" },
  PAYMENT_OVERDUE: { title: "callout.paymentOverdue", tone: "warn", pay: "buy.payNow" },
  TRIAL_ENDING: { title: "callout.trialEnding", tone: "info", pay: "buy.plan" },
  PLAN_INACTIVE: { title: "callout.planInactive", tone: "bad", pay: "buy.plan" },
};
