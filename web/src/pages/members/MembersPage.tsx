import { Button, Tabs } from "@mantine/core";
import { UserPlus } from "lucide-react";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useReadOnly } from "../../api/viewer";
import { graphql } from "../../gql";
import { type CurrentGroup, useGroup } from "../../group/context";
import { Trial } from "../../group/Trial";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { useOpenDialog } from "../../ui/dialogs";
import { useTab } from "../../ui/fields";
import { PageHeading, Pending } from "../../ui/layout";
import { Tag } from "../../ui/marks";
import { onDemand } from "../../ui/onDemand";
import { RequestCount } from "../requests/RequestCount";
import { Banners } from "./Banners";
import { MembersTab } from "./MembersTab";

const later = () => import("../../laterParts");
const InvitationsTab = onDemand(async () => (await later()).InvitationsTab, <Pending />);
const RequestTable = onDemand(async () => (await later()).RequestTable, <Pending />);
const InviteDialog = onDemand(async () => (await later()).InviteDialog);

const Totals = graphql(`
  query MemberTotals($id: ID!) {
    group(id: $id) {
      members(first: 1) {
        totalCount
      }
      invitations(first: 1) {
        totalCount
      }
    }
  }
`);

function seatSentence(t: Words, { plan, seatUsage }: CurrentGroup) {
  if (seatUsage?.purchased == null) return "";
  const { purchased, used, reserved } = seatUsage;
  if (plan?.seatControl === "FOLLOW_USE") return t("members.seatsBilled", { purchased });
  return reserved > 0
    ? t("members.seatsUsedAndReserved", { used, purchased, reserved })
    : t("members.seatsUsed", { used, purchased });
}

export function MembersPage() {
  const t = useWords();
  const group = useGroup();
  const { id, name, permissions } = group;
  const open = useOpenDialog();
  const manages = Boolean(permissions.manageUpTo);
  const seesInvitations = useReadOnly() || manages;
  const decides = manages || permissions.manageSeats;
  const tab = useTab([
    "members",
    ...(seesInvitations ? ["invitations"] : []),
    ...(decides ? ["requests"] : []),
  ]);
  const totals = useLiveQuery(Totals, { id }).data?.group;
  const total = (list?: { totalCount: number }) =>
    list && (
      <span aria-hidden>
        <Tag>{t.number(list.totalCount)}</Tag>
      </span>
    );

  const invite = (
    <Button leftSection={<UserPlus size={16} />} onClick={() => open(<InviteDialog />)}>
      {t("members.invite")}
    </Button>
  );
  return (
    <>
      <PageHeading
        title={t("members.title")}
        within={name}
        about={`${t("members.about", { place: name })} ${seatSentence(t, group)}`}
        actions={manages && invite}
      />
      <Trial />
      <Banners />
      <Tabs {...tab}>
        <Tabs.List>
          <Tabs.Tab value="members" rightSection={total(totals?.members)}>
            {t("members.title")}
          </Tabs.Tab>
          {seesInvitations && (
            <Tabs.Tab value="invitations" rightSection={total(totals?.invitations)}>
              {t("invitations.title")}
            </Tabs.Tab>
          )}
          {decides && (
            <Tabs.Tab value="requests" rightSection={<RequestCount />}>
              {t("requests.title")}
            </Tabs.Tab>
          )}
        </Tabs.List>
        <Tabs.Panel value="members">
          <MembersTab />
        </Tabs.Panel>
        {seesInvitations && (
          <Tabs.Panel value="invitations">
            <InvitationsTab />
          </Tabs.Panel>
        )}
        {decides && (
          <Tabs.Panel value="requests">
            <RequestTable />
          </Tabs.Panel>
        )}
      </Tabs>
    </>
  );
}
