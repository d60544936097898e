import type { CalloutFeature } from "../../gql/graphql";
import type { Tone } from "../../ui/marks";

export const calloutLooks: Record<CalloutFeature, { title: string; tone: Tone }> = {
  APPROACHING_SEAT_LIMIT: { title: "Seats are running low", tone: "info" },
  ALL_SEATS_USED: { title: "All seats are taken", tone: "warn" },
  SEAT_OVERAGE: { title: "Over the seat limit", tone: "bad" },
  ADD_ON_WAITLIST: { title: "Add-on seats are full", tone: "info" },
  PAYMENT_OVERDUE: { title: "A payment is overdue", tone: "warn" },
  TRIAL_ENDING: { title: "The trial ends soon", tone: "info" },
  PLAN_INACTIVE: { title: "The plan is not active", tone: "bad" },
};
