import { Anchor, Button, Paper, Tabs } from "@mantine/core";
import { Lock } from "lucide-react";
import { Link } from "wouter";
import { useGroup } from "../../group/context";
import { hasChildren } from "../../group/kinds";
import { addOnTab, membersPath, mySeatsPath } from "../../group/paths";
import { Timeline } from "../../group/Timeline";
import { Trial } from "../../group/Trial";
import { useWords } from "../../language/useWords";
import { SearchField, useTab } from "../../ui/fields";
import { Empty, PageHeading, Pending } from "../../ui/layout";
import { useListParams } from "../../ui/List";
import { onDemand } from "../../ui/onDemand";
import { SeatsTab } from "./SeatsTab";

const AddOnTab = onDemand(async () => (await import("../../laterParts")).AddOnTab, <Pending />);

export function UsagePage() {
  const t = useWords();
  const group = useGroup();
  const addOns = group.addOnPurchases ?? [];
  const tab = useTab(["seats", ...addOns.map(({ addOn }) => addOnTab(addOn)), "activity"]);
  const about = hasChildren("GROUP")
    ? t("usage.aboutShared", { place: group.root.name })
    : t("usage.about", { place: group.root.name });
  return (
    <>
      <PageHeading title={t("usage.title")} within={group.name} about={about} />
      <Trial />
      {group.permissions.manageSeats ? (
        <Tabs {...tab}>
          <Tabs.List>
            <Tabs.Tab value="seats">{t("usage.seats")}</Tabs.Tab>
            {addOns.map(({ addOn, name }) => (
              <Tabs.Tab key={addOn} value={addOnTab(addOn)}>
                {name}
              </Tabs.Tab>
            ))}
            <Tabs.Tab value="activity">{t("timeline.label")}</Tabs.Tab>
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
            title={t("usage.forbidden")}
            action={
              <Button component={Link} href={membersPath(group)} variant="default">
                {t("usage.seeMembers")}
              </Button>
            }
          >
            {t.rich("usage.forbiddenHint", {
              place: group.root.name,
              link: (text) => (
                <Anchor component={Link} href={mySeatsPath(group)} underline="always">
                  {text}
                </Anchor>
              ),
            })}
          </Empty>
        </Paper>
      )}
    </>
  );
}

function ActivityTab() {
  const t = useWords();
  const { search, paging } = useListParams();
  return <Timeline search={search} paging={paging} toolbar={<SearchField label={t("timeline.search")} />} />;
}
