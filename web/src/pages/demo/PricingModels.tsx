import { Button, Group, Text } from "@mantine/core";
import { type Client, useClient } from "urql";
import { dayLength, daysFromNow, now } from "../../api/clock";
import { dataOf } from "../../api/client";
import { report } from "../../api/useAction";
import { graphql } from "../../gql";
import type { AccountFragment as Account, SetPlanInput } from "../../gql/graphql";
import { SmallButton } from "../../ui/controls";
import { PurchaseAddOn, SetPlan } from "./billingCalls";
import { mutate } from "./api";

const Everyone = graphql(`
  query Everyone($id: ID!) {
    group(id: $id) {
      people(sort: JOINED_ASC, first: 500) {
        nodes {
          lastActiveAt
          user {
            id
          }
        }
      }
    }
  }
`);

const RecordUse = graphql(`
  mutation RecordUse($input: RecordUseInput!) {
    recordUse(input: $input)
  }
`);

const dormantAfterDays = 28;

async function peopleOf(host: Client, id: string) {
  return dataOf(await host.query(Everyone, { id })).group?.people?.nodes ?? [];
}

/** Reports a use by everyone. With `someLongAgo`, every other person without one has theirs long ago. */
async function reportUse(host: Client, groupId: string, someLongAgo: boolean) {
  const everyone = await peopleOf(host, groupId);
  const away = everyone.filter(
    ({ lastActiveAt }, place) => someLongAgo && !lastActiveAt && place > 1 && place % 2 === 0,
  );
  const longAgo = new Date(now() - 2 * dormantAfterDays * dayLength).toISOString();
  const record = (people: typeof everyone, at?: string) =>
    mutate(RecordUse, { input: { groupId, userIds: people.map(({ user }) => user.id), at } }, host);
  await record(away, longAgo);
  await record(everyone.filter((person) => !away.includes(person)));
}

/** One button for each way to sell seats, and those that move the chosen one along. */
export function PricingModels({ account: { id: groupId, plan, seatUsage } }: { account: Account }) {
  const host = useClient();
  const setPlan = (changes: Partial<SetPlanInput>) =>
    mutate(
      SetPlan,
      { input: { groupId, name: plan?.name ?? "Premium", seats: plan?.seats ?? 10, ...changes } },
      host,
    );
  const paid = { trialEndsOn: null, dormantAfterDays: null };
  const roomy = (seatUsage?.used ?? 0) + (seatUsage?.reserved ?? 0) + 3;
  const capped = { ...paid, seatControl: "BLOCK_OVERAGES", seats: roomy } as const;
  const growing = { ...paid, seatControl: "FOLLOW_USE", seats: 1 } as const;
  const buyType = (addOn: string, name: string, quantity: number) =>
    mutate(PurchaseAddOn, { input: { groupId, addOn, name, quantity, family: "seat" } }, host);

  const models: Record<string, () => Promise<unknown>> = {
    "Prepaid cap": () => setPlan(capped),
    "Pay as you grow": () => setPlan(growing),
    "Only active people": () =>
      setPlan({ ...growing, dormantAfterDays }).then(() => reportUse(host, groupId, true)),
    "14-day trial": () => setPlan({ ...capped, trialEndsOn: daysFromNow(14) }),
    "Seat types": () => buyType("viewer", "Viewer", 100).then(() => buyType("editor", "Editor", 3)),
  };
  const step = (label: string, work: () => Promise<unknown>, done: string) => (
    <Button size="xs" variant="subtle" onClick={() => report(work(), done)}>
      {label}
    </Button>
  );
  return (
    <Group gap={6} role="group" aria-label="Pricing models">
      <Text fw={550} mr={6}>
        Play a model
      </Text>
      {Object.entries(models).map(([name, play]) => (
        <SmallButton key={name} onClick={() => report(play(), `Now playing: ${name}.`)}>
          {name}
        </SmallButton>
      ))}
      {plan?.trialEndsOn &&
        plan.active &&
        step("End trial", () => setPlan({ trialEndsOn: daysFromNow(0) }), "Ended the trial.")}
      {plan?.trialEndsOn &&
        step("Convert trial", () => setPlan({ trialEndsOn: null }), "The plan is paid for.")}
      {plan?.dormantAfterDays &&
        step("Everyone uses it", () => reportUse(host, groupId, false), "Recorded a use by everyone.")}
    </Group>
  );
}
