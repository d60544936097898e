import { Stack, Text } from "@mantine/core";
import { product } from "../../api/product";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useStaff } from "../../api/viewer";
import { graphql } from "../../gql";
import { BuySeats, WayToPay } from "../../group/BuySeats";
import { type CurrentGroup, useGroup } from "../../group/context";
import { Lowering } from "../../group/SeatsDialog";
import { isOfTrial } from "../../group/Trial";
import { Card, Pending } from "../../ui/layout";
import { Notice, Tag } from "../../ui/marks";
import { count, day, nameList, number, roleName, utcDay } from "../../ui/words";
import { BillablePeople } from "./BillablePeople";
import { type Figure, Figures, SeatBar } from "./Figures";
import { SeatChart } from "./SeatChart";
import { StaffBilling } from "./StaffBilling";

const Term = graphql(`
  query Term($id: ID!) {
    group(id: $id) {
      seatHistory {
        day
        used
        closing
        purchased
      }
      peakEntry {
        summary
      }
      plan {
        pastTerms {
          startsOn
          endsOn
          seats
          peak
          owed
          settled
        }
      }
    }
  }
`);

export function SeatsTab() {
  return (
    <Stack>
      {useStaff() && <StaffBilling />}
      <PlanCard />
      <TermCard />
      <BillablePeople />
    </Stack>
  );
}

function describe(plan: NonNullable<CurrentGroup["plan"]>) {
  return [
    plan.termEndsOn
      ? `${day(plan.termStartsOn)} to ${utcDay(plan.termEndsOn)}`
      : `Since ${day(plan.termStartsOn)}`,
    plan.nextTermStartsOn && `Renews ${day(plan.nextTermStartsOn)}`,
    whoTakesASeat(plan.billableFrom),
    plan.dormantAfterDays && `Dormant after ${count(plan.dormantAfterDays, "day")} without use`,
    {
      BLOCK_OVERAGES: "Overages are blocked",
      ALLOW_OVERAGES: "Overages are billed",
      FOLLOW_USE: `Billed for the seats used, at least ${number(plan.seats)}`,
    }[plan.seatControl],
  ]
    .filter(Boolean)
    .join(" · ");
}

function PlanCard() {
  const { plan, seatUsage: usage } = useGroup();
  if (!usage) return null;
  const follows = plan?.seatControl === "FOLLOW_USE";
  const candidates: (Figure | false)[] = [
    { label: "Used", value: usage.used, paint: "taken", note: "by members" },
    {
      label: "Reserved",
      value: usage.reserved,
      paint: "held",
      note: follows ? "billed once accepted" : "by invitations",
    },
    (!follows || usage.available !== 0) && {
      label: "Free",
      value: usage.available,
      paint: "free",
      note: plan ? "to give out" : "no limit",
    },
    Boolean(plan?.dormantAfterDays) && { label: "Dormant", value: usage.dormant, note: "take no seat" },
    { label: "Peak", value: usage.peak, note: usage.peakAt ? day(usage.peakAt) : "this term" },
    !follows &&
      !plan?.trialEndsOn && {
        label: "Owed",
        value: usage.owed,
        note: "above the plan",
        alarming: usage.owed > 0,
      },
  ];
  const figures = candidates.filter((figure) => figure !== false);
  if (!plan) {
    return (
      <Card title="No plan" about="Members are counted, and nothing limits how many there are.">
        <Figures figures={figures} />
      </Card>
    );
  }
  return (
    <Card title={plan.name} about={describe(plan)} actions={<BuySeats label="Change seats" />}>
      {!plan.active && !isOfTrial(plan) && (
        <Notice tone="warn" action={<WayToPay label="Buy the plan" />}>
          This plan is cancelled. Members are kept, but can’t use it until it is renewed.
        </Notice>
      )}
      {plan.active && (plan.overdue || plan.paymentUrl) && (
        <Notice tone="warn" action={<WayToPay label="Pay now" />}>
          {plan.overdue
            ? "A payment has failed or is late. Access goes on for now."
            : "An invoice is waiting to be paid."}
        </Notice>
      )}
      <Lowering />
      <Stack gap={6}>
        <Text fw={550}>
          {follows
            ? `${count(usage.purchased ?? 0, "seat")} on the bill`
            : `${number(usage.used)} of ${count(plan.seats, "seat")} used`}
          {usage.reserved > 0 && `, and ${number(usage.reserved)} reserved`}
        </Text>
        {!follows && <SeatBar parts={figures} />}
      </Stack>
      <Figures figures={figures} />
    </Card>
  );
}

function TermCard() {
  const { root, plan } = useGroup();
  const { data, error } = useLiveQuery(Term, { id: root.id });
  const term = data?.group;
  // Under FOLLOW_USE the seats bought are those at each day's end, so the day's peak would look like an overage.
  const days =
    plan?.seatControl === "FOLLOW_USE"
      ? term?.seatHistory?.map((seats) => ({ ...seats, purchased: null }))
      : term?.seatHistory;
  return (
    <Card title="This term" about={term?.peakEntry && `What set the peak: ${term.peakEntry.summary}`}>
      {days ? <SeatChart days={days} /> : <Pending error={error} />}
      {term?.plan?.pastTerms.map(({ startsOn, endsOn, seats, peak, owed, settled }) => (
        <Text key={startsOn} size="xs" c="dimmed">
          Earlier term, {day(startsOn)} to {day(endsOn)}: {count(seats, "seat")} bought, a peak of{" "}
          {number(peak)}
          {owed > 0 && `, ${number(owed)} owed`}. {owed > 0 && settled && <Tag tone="good">Settled</Tag>}
        </Text>
      ))}
    </Card>
  );
}

function whoTakesASeat(billableFrom: string) {
  const fromThere = product.roles.slice(product.roles.findIndex(({ key }) => key === billableFrom));
  if (!fromThere.some(({ free }) => free)) return `${roleName(billableFrom)} and above take a seat`;
  return `Roles that take a seat: ${nameList(fromThere.filter(({ free }) => !free)) || "none"}`;
}
