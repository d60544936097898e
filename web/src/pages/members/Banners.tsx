import { Button, CloseButton, Group, Text } from "@mantine/core";
import { Link } from "wouter";
import { report } from "../../api/useAction";
import { useApi } from "../../api/useApi";
import { useStaff } from "../../api/viewer";
import { graphql } from "../../gql";
import type { CalloutFeature } from "../../gql/graphql";
import { BuySeats, WayToPay } from "../../group/BuySeats";
import { useGroup } from "../../group/context";
import { addOnTab, usagePath } from "../../group/paths";
import { isOfTrial } from "../../group/Trial";
import { useWords } from "../../language/useWords";
import { Notice } from "../../ui/marks";
import { calloutLooks } from "./calloutLooks";

const Dismiss = graphql(`
  mutation DismissCallout($input: DismissCalloutInput!) {
    dismissCallout(input: $input) {
      visible
    }
  }
`);

/** Whether the host's page has a banners element for this top-level group, or for anything in it. */
const shownByHost = (rootPath: string) =>
  [...document.querySelectorAll("seatwarden-banners")].some(
    (element) => element.getAttribute("group")?.split("/")[0]?.toLowerCase() === rootPath.toLowerCase(),
  );

export function Banners() {
  const t = useWords();
  const { mutate } = useApi();
  const { id, root, plan, callouts } = useGroup();
  const staff = useStaff();
  if (shownByHost(root.fullPath)) return null;
  // The trial's own notice says the same, just above.
  const repeated: CalloutFeature[] = isOfTrial(plan) ? ["TRIAL_ENDING", "PLAN_INACTIVE"] : [];
  return callouts
    .filter(({ visible, feature }) => visible && !repeated.includes(feature))
    .map(({ feature, message }) => (
      <Notice
        key={feature}
        role="alert"
        tone={calloutLooks[feature].tone}
        action={<Actions feature={feature} />}
        corner={
          !staff && (
            <CloseButton
              aria-label={t("callout.dismiss")}
              variant="transparent"
              c="inherit"
              onClick={() => report(mutate(Dismiss, { input: { groupId: id, feature } }))}
            />
          )
        }
      >
        <Text fw={620}>{t(calloutLooks[feature].title)}</Text>
        {message}
      </Notice>
    ));
}

function Actions({ feature }: { feature: CalloutFeature }) {
  const t = useWords();
  const group = useGroup();
  const { pay } = calloutLooks[feature];
  if (pay) return <WayToPay label={t(pay)} />;
  if (feature === "ADD_ON_WAITLIST") return <WaitlistAction />;
  return (
    <Group gap="xs">
      <BuySeats size="xs" />
      <Button component={Link} href={usagePath(group)} size="xs" variant="default">
        {t("callout.reviewSeats")}
      </Button>
    </Group>
  );
}

function WaitlistAction() {
  const t = useWords();
  const group = useGroup();
  const addOn = group.addOnPurchases?.find(({ active, waiting }) => active && waiting > 0);
  if (!addOn) return null;
  const query = new URLSearchParams({ tab: addOnTab(addOn.addOn), state: "WAITING" });
  return (
    <Button component={Link} href={`${usagePath(group)}?${query}`} size="xs" variant="default">
      {t("callout.seeWaiting")}
    </Button>
  );
}
