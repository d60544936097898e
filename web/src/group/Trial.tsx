import { Text } from "@mantine/core";
import { Notice } from "../ui/marks";
import { count, dayLength, daysFromNow, utcDay } from "../ui/words";
import { type CurrentGroup, useGroup } from "./context";
import { WayToPay } from "./BuySeats";

const fewDays = 3;

/** Whole days until the date, today included. */
const daysLeft = (date: string) => (Date.parse(date) - Date.parse(daysFromNow(0))) / dayLength;

/** Whether the plan is on trial, or has stopped because its trial has ended. */
export const isOfTrial = (plan: CurrentGroup["plan"]) =>
  plan?.trialEndsOn ? plan.active || daysLeft(plan.trialEndsOn) <= 0 : false;

/** Counts down to the end of a trial, for those who may see the plan. */
export function Trial() {
  const { plan } = useGroup();
  if (!plan?.trialEndsOn || !isOfTrial(plan)) return null;
  const left = daysLeft(plan.trialEndsOn);
  const action = <WayToPay label="Buy the plan" />;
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
