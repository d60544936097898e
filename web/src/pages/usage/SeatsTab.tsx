import { Stack, Text } from "@mantine/core";
import { product } from "../../api/product";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useStaff } from "../../api/viewer";
import { graphql } from "../../gql";
import { BuySeats, WayToPay } from "../../group/BuySeats";
import { type CurrentGroup, useGroup } from "../../group/context";
import { Lowering } from "../../group/SeatsDialog";
import { isOfTrial } from "../../group/Trial";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { Card, Pending } from "../../ui/layout";
import { Notice, Tag } from "../../ui/marks";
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

function describe(t: Words, plan: NonNullable<CurrentGroup["plan"]>) {
  return [
    plan.termEndsOn
      ? t("term.fromTo", { from: t.day(plan.termStartsOn), to: t.utcDay(plan.termEndsOn) })
      : t("term.since", { date: t.day(plan.termStartsOn) }),
    plan.nextTermStartsOn && t("plan.renews", { date: t.day(plan.nextTermStartsOn) }),
    whoTakesASeat(t, plan.billableFrom),
    plan.dormantAfterDays && t("plan.dormantAfter", { count: plan.dormantAfterDays }),
    {
      BLOCK_OVERAGES: t("plan.overagesBlocked"),
      ALLOW_OVERAGES: t("plan.overagesBilled"),
      FOLLOW_USE: t("plan.followsUse", { count: plan.seats }),
    }[plan.seatControl],
  ]
    .filter(Boolean)
    .join(" · ");
}

function PlanCard() {
  const t = useWords();
  const { plan, seatUsage: usage } = useGroup();
  if (!usage) return null;
  const { used, reserved } = usage;
  const follows = plan?.seatControl === "FOLLOW_USE";
  const candidates: (Figure | false)[] = [
    { label: t("figure.used"), value: used, paint: "taken", note: t("figure.usedNote") },
    {
      label: t("figure.reserved"),
      value: reserved,
      paint: "held",
      note: follows ? t("figure.reservedBilledNote") : t("figure.reservedNote"),
    },
    (!follows || usage.available !== 0) && {
      label: t("figure.free"),
      value: usage.available,
      paint: "free",
      note: plan ? t("figure.freeNote") : t("figure.noLimitNote"),
    },
    Boolean(plan?.dormantAfterDays) && {
      label: t("figure.dormant"),
      value: usage.dormant,
      note: t("figure.dormantNote"),
    },
    {
      label: t("figure.peak"),
      value: usage.peak,
      note: usage.peakAt ? t.day(usage.peakAt) : t("figure.peakNote"),
    },
    !follows &&
      !plan?.trialEndsOn && {
        label: t("figure.owed"),
        value: usage.owed,
        note: t("figure.owedNote"),
        alarming: usage.owed > 0,
      },
  ];
  const figures = candidates.filter((figure) => figure !== false);
  if (!plan) {
    return (
      <Card title={t("plan.none")} about={t("plan.noneHint")}>
        <Figures figures={figures} />
      </Card>
    );
  }
  return (
    <Card title={plan.name} about={describe(t, plan)} actions={<BuySeats label={t("buy.changeSeats")} />}>
      {!plan.active && !isOfTrial(plan) && (
        <Notice tone="warn" action={<WayToPay label={t("buy.plan")} />}>
          {t("plan.cancelled")}
        </Notice>
      )}
      {plan.active && (plan.overdue || plan.paymentUrl) && (
        <Notice tone="warn" action={<WayToPay label={t("buy.payNow")} />}>
          {plan.overdue ? t("plan.overdue") : t("buy.invoiceWaiting")}
        </Notice>
      )}
      <Lowering />
      <Stack gap={6}>
        <Text fw={550}>
          {follows
            ? t(reserved > 0 ? "plan.billedAndReserved" : "plan.billed", {
                count: usage.purchased ?? 0,
                reserved,
              })
            : t(reserved > 0 ? "plan.usedAndReserved" : "plan.used", { used, count: plan.seats, reserved })}
        </Text>
        {!follows && <SeatBar parts={figures} />}
      </Stack>
      <Figures figures={figures} />
    </Card>
  );
}

function TermCard() {
  const t = useWords();
  const { root, plan } = useGroup();
  const { data, error } = useLiveQuery(Term, { id: root.id });
  const term = data?.group;
  // Under FOLLOW_USE the seats bought are those at each day's end, so the day's peak would look like an overage.
  const days =
    plan?.seatControl === "FOLLOW_USE"
      ? term?.seatHistory?.map((seats) => ({ ...seats, purchased: null }))
      : term?.seatHistory;
  return (
    <Card
      title={t("term.title")}
      about={term?.peakEntry && t("term.peak", { event: term.peakEntry.summary })}
    >
      {days ? <SeatChart days={days} /> : <Pending error={error} />}
      {term?.plan?.pastTerms.map(({ startsOn, endsOn, seats, peak, owed, settled }) => (
        <Text key={startsOn} size="xs" c="dimmed">
          {t(owed > 0 ? "term.earlierOwing" : "term.earlier", {
            from: t.day(startsOn),
            to: t.day(endsOn),
            seats,
            peak,
            owed,
          })}{" "}
          {owed > 0 && settled && <Tag tone="good">{t("term.settled")}</Tag>}
        </Text>
      ))}
    </Card>
  );
}

function whoTakesASeat(t: Words, billableFrom: string) {
  const fromThere = product.roles.slice(product.roles.findIndex(({ key }) => key === billableFrom));
  if (!fromThere.some(({ free }) => free)) return t("plan.billableFrom", { role: t.roleName(billableFrom) });
  const paid = fromThere.filter(({ free }) => !free).map(({ key }) => ({ name: t.roleName(key) }));
  return paid.length > 0 ? t("plan.billableRoles", { roles: t.nameList(paid) }) : t("plan.noBillableRoles");
}
