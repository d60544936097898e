import { Button, CloseButton, Group, Text } from "@mantine/core";
import { Link } from "wouter";
import { mutate } from "../../api/client";
import { report } from "../../api/useAction";
import { graphql } from "../../gql";
import type { CalloutFeature } from "../../gql/graphql";
import { BuySeats } from "../../group/BuySeats";
import { useGroup } from "../../group/context";
import { addOnTab, usagePath } from "../../group/paths";
import { Notice, type Tone } from "../../ui/marks";

const Dismiss = graphql(`
  mutation DismissCallout($input: DismissCalloutInput!) {
    dismissCallout(input: $input) {
      visible
    }
  }
`);

const looks: Record<CalloutFeature, { title: string; tone: Tone }> = {
  APPROACHING_SEAT_LIMIT: { title: "Seats are running low", tone: "info" },
  ALL_SEATS_USED: { title: "All seats are taken", tone: "warn" },
  SEAT_OVERAGE: { title: "Over the seat limit", tone: "bad" },
  ADD_ON_WAITLIST: { title: "Add-on seats are full", tone: "info" },
};

export function Banners() {
  const { id, callouts } = useGroup();
  return callouts
    .filter(({ visible }) => visible)
    .map(({ feature, message }) => (
      <Notice
        key={feature}
        role="alert"
        tone={looks[feature].tone}
        action={feature === "ADD_ON_WAITLIST" ? <WaitlistAction /> : <PlanActions />}
        corner={
          <CloseButton
            aria-label="Dismiss"
            variant="transparent"
            c="inherit"
            onClick={() => report(mutate(Dismiss, { input: { groupId: id, feature } }))}
          />
        }
      >
        <Text fw={620}>{looks[feature].title}</Text>
        {message}
      </Notice>
    ));
}

function PlanActions() {
  return (
    <Group gap="xs">
      <BuySeats size="xs" />
      <Button component={Link} href={usagePath(useGroup())} size="xs" variant="default">
        Review seats
      </Button>
    </Group>
  );
}

function WaitlistAction() {
  const group = useGroup();
  const addOn = group.addOnPurchases?.find(({ active, waiting }) => active && waiting > 0);
  if (!addOn) return null;
  const query = new URLSearchParams({ tab: addOnTab(addOn.addOn), state: "WAITING" });
  return (
    <Button component={Link} href={`${usagePath(group)}?${query}`} size="xs" variant="default">
      See who is waiting
    </Button>
  );
}
