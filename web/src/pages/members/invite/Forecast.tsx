import { codeOf } from "../../../api/errors";
import { say } from "../../../api/product";
import { BuySeats } from "../../../group/BuySeats";
import { type CurrentGroup, useGroup } from "../../../group/context";
import { SmallButton } from "../../../ui/controls";
import { ErrorNotice, Notice } from "../../../ui/marks";
import { count, number } from "../../../ui/words";
import type { Preview } from "./usePreview";

const free = (seats: number) => `${seats === 0 ? "none" : number(seats)} ${seats === 1 ? "is" : "are"} free`;

function remedy({ seatControl, trialEndsOn }: NonNullable<CurrentGroup["plan"]>) {
  if (seatControl === "BLOCK_OVERAGES") return "Add seats, or invite fewer people.";
  return trialEndsOn ? "Nothing is owed during the trial." : "Seats beyond the plan are billed as owed.";
}

/** Says, before anything is sent, how many seats the dry run needed and found. */
export function Forecast({ checking, report, error, retry }: Preview) {
  const { plan, root } = useGroup();
  if (error)
    return (
      <ErrorNotice error={error} action={codeOf(error) !== "INVALID_INPUT" && <CheckAgain retry={retry} />} />
    );
  if (!report) {
    return (
      <Notice tone="neutral">
        {checking ? "Counting seats…" : "Add people to see how many seats they need."}
      </Notice>
    );
  }

  const { seatsNeeded: needed, seatsAvailable: available } = report;
  const needs = needed === 0 ? "Needs no new seats" : `Needs ${count(needed, "seat")}`;
  const unusable = report.outcomes.filter(
    ({ status }) => status === "INVALID" || status === "UNKNOWN_USER",
  ).length;
  const leftOut = unusable > 0 && ` ${count(unusable, "entry isn’t", "entries aren’t")} recognised.`;
  if (report.seatsAdded != null) {
    const later = report.seatsAdded > 0 && report.outcomes.some(({ status }) => status === "INVITED");
    return (
      <Notice tone={leftOut ? "neutral" : "info"}>
        Adds {report.seatsAdded === 0 ? "no seats" : count(report.seatsAdded, "seat")} to the bill
        {later && ", once everyone has accepted"}.{leftOut}
      </Notice>
    );
  }
  if (available == null || needed <= available) {
    return (
      <Notice tone={leftOut ? "neutral" : "good"}>
        {needs}
        {available != null && needed > 0 && `, and ${free(available)}`}.{leftOut}
      </Notice>
    );
  }
  return (
    <Notice tone="warn" action={<BuySeats size="xs" />}>
      {needs}, but {free(available)}. {plan ? remedy(plan) : say`An owner of ${root.name} can add more.`}
      {leftOut}
    </Notice>
  );
}

/** After a lost reply, says only what a new dry run has found. */
export function LostReplyNotice({ report, retry }: Preview) {
  const some = (...wanted: string[]) => report?.outcomes.some(({ status }) => wanted.includes(status));
  if (some("ALREADY_MEMBER", "ALREADY_INVITED") && !some("ADDED", "INVITED")) {
    return <Notice tone="good">The reply was lost, but nobody is left to add or invite.</Notice>;
  }
  return (
    <Notice tone="warn" action={<CheckAgain retry={retry} />}>
      {report
        ? "The reply was lost, and so far this has not been done. It is safe to send it again."
        : "The reply was lost, so this may or may not have been done. It is safe to send it again."}
    </Notice>
  );
}

function CheckAgain({ retry }: Pick<Preview, "retry">) {
  return <SmallButton onClick={retry}>Check again</SmallButton>;
}
