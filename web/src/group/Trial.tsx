import { Text } from "@mantine/core";
import { Notice } from "../ui/marks";
import { count, dayLength, daysFromNow, utcDay } from "../ui/words";
import { useGroup } from "./context";
import { PurchaseLink } from "./BuySeats";

const fewDays = 3;

/** Whole days until the date, today included. */
export const daysLeft = (date: string) => (Date.parse(date) - Date.parse(daysFromNow(0))) / dayLength;

/** Counts down to the end of a trial, for those who may see the plan. */
export function Trial() {
  const { plan } = useGroup();
  if (!plan?.trialEndsOn) return null;
  const left = daysLeft(plan.trialEndsOn);
  if (left > 0 && !plan.active) return null;
  const action = <PurchaseLink size="xs" label="Buy the plan" />;
  return plan.active ? (
    <Notice tone={left > fewDays ? "info" : "warn"} action={action}>
      <Text fw={620}>{left > 1 ? `${count(left, "day")} left in the trial` : "Last day of the trial"}</Text>
      From {utcDay(plan.trialEndsOn)}, {plan.name} works only if it is paid for.
    </Notice>
  ) : (
    <Notice tone="bad" action={action}>
      <Text fw={620}>The trial ended on {utcDay(plan.trialEndsOn)}</Text>
      Members are kept, but can’t use {plan.name} until it is paid for.
    </Notice>
  );
}
