import { Text } from "@mantine/core";
import { dayLength, daysFromNow } from "../api/clock";
import { useWords } from "../language/useWords";
import { Notice } from "../ui/marks";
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
  const t = useWords();
  const { plan } = useGroup();
  if (!plan?.trialEndsOn || !isOfTrial(plan)) return null;
  const left = daysLeft(plan.trialEndsOn);
  const action = <WayToPay label={t("buy.plan")} />;
  return plan.active ? (
    <Notice tone={left > fewDays ? "info" : "warn"} action={action}>
      <Text fw={620}>{left > 1 ? t("trial.daysLeft", { count: left }) : t("trial.lastDay")}</Text>
      {t("trial.paidFrom", { date: t.utcDay(plan.trialEndsOn), plan: plan.name })}
    </Notice>
  ) : (
    <Notice tone="bad" action={action}>
      <Text fw={620}>{t("trial.ended", { date: t.utcDay(plan.trialEndsOn) })}</Text>
      {t("trial.endedHint", { plan: plan.name })}
    </Notice>
  );
}
