import { Anchor, Button, Paper, Tabs } from "@mantine/core";
import { Lock } from "lucide-react";
import { Link } from "wouter";
import { say } from "../../api/product";
import { useGroup } from "../../group/context";
import { addOnTab, membersPath, mySeatsPath } from "../../group/paths";
import { Timeline } from "../../group/Timeline";
import { Trial } from "../../group/Trial";
import { SearchField, useTab } from "../../ui/fields";
import { Empty, PageHeading, Pending } from "../../ui/layout";
import { useListParams } from "../../ui/List";
import { onDemand } from "../../ui/onDemand";
import { hasChildren } from "../../ui/words";
import { SeatsTab } from "./SeatsTab";

const AddOnTab = onDemand(async () => (await import("../../laterParts")).AddOnTab, <Pending />);

export function UsagePage() {
  const group = useGroup();
  const addOns = group.addOnPurchases ?? [];
  const tab = useTab(["seats", ...addOns.map(({ addOn }) => addOnTab(addOn)), "activity"]);
  const about = hasChildren("GROUP")
    ? say`Seats are shared by ${group.root.name} and all its subgroups and projects.`
    : `The seats of ${group.root.name}.`;
  return (
    <>
      <PageHeading title="Usage quotas" within={group.name} about={about} />
      <Trial />
      {group.permissions.manageSeats ? (
        <Tabs {...tab}>
          <Tabs.List>
            <Tabs.Tab value="seats">Seats</Tabs.Tab>
            {addOns.map(({ addOn, name }) => (
              <Tabs.Tab key={addOn} value={addOnTab(addOn)}>
                {name}
              </Tabs.Tab>
            ))}
            <Tabs.Tab value="activity">Activity</Tabs.Tab>
          </Tabs.List>
          <Tabs.Panel value="seats">
            <SeatsTab />
          </Tabs.Panel>
          {addOns.map((addOn) => (
            <Tabs.Panel key={addOn.addOn} value={addOnTab(addOn.addOn)}>
              <AddOnTab addOn={addOn} />
            </Tabs.Panel>
          ))}
          <Tabs.Panel value="activity">
            <ActivityTab />
          </Tabs.Panel>
        </Tabs>
      ) : (
        <Paper>
          <Empty
            icon={Lock}
            title="Your role can’t see this"
            action={
              <Button component={Link} href={membersPath(group)} variant="default">
                See the members
              </Button>
            }
          >
            {say`Owners`} of {group.root.name} manage its plan and seats. If you need an add-on seat, ask for
            it on{" "}
            <Anchor component={Link} href={mySeatsPath(group)} underline="always">
              Your seats
            </Anchor>
            .
          </Empty>
        </Paper>
      )}
    </>
  );
}

function ActivityTab() {
  const { search, paging } = useListParams();
  return (
    <Timeline search={search} paging={paging} toolbar={<SearchField label="Search by person or address" />} />
  );
}
