import { Button, Tabs } from "@mantine/core";
import { UserPlus } from "lucide-react";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useReadOnly } from "../../api/viewer";
import { graphql } from "../../gql";
import { useGroup } from "../../group/context";
import { Trial } from "../../group/Trial";
import { useOpenDialog } from "../../ui/dialogs";
import { useTab } from "../../ui/fields";
import { PageHeading, Pending } from "../../ui/layout";
import { Tag } from "../../ui/marks";
import { onDemand } from "../../ui/onDemand";
import { count, number } from "../../ui/words";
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

export function MembersPage() {
  const { id, name, permissions, plan, seatUsage } = useGroup();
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
        <Tag>{number(list.totalCount)}</Tag>
      </span>
    );
  const reserved = seatUsage?.reserved ? `, and ${number(seatUsage.reserved)} reserved by invitations` : "";
  const seats =
    seatUsage?.purchased == null
      ? ""
      : plan?.seatControl === "FOLLOW_USE"
        ? ` ${count(seatUsage.purchased, "seat")} on the bill.`
        : ` ${number(seatUsage.used)} of ${count(seatUsage.purchased, "seat")} in use${reserved}.`;
  const invite = (
    <Button leftSection={<UserPlus size={16} />} onClick={() => open(<InviteDialog />)}>
      Invite members
    </Button>
  );
  return (
    <>
      <PageHeading
        title="Members"
        within={name}
        about={`Everyone with access to ${name}.${seats}`}
        actions={manages && invite}
      />
      <Trial />
      <Banners />
      <Tabs {...tab}>
        <Tabs.List>
          <Tabs.Tab value="members" rightSection={total(totals?.members)}>
            Members
          </Tabs.Tab>
          {seesInvitations && (
            <Tabs.Tab value="invitations" rightSection={total(totals?.invitations)}>
              Pending invitations
            </Tabs.Tab>
          )}
          {decides && (
            <Tabs.Tab value="requests" rightSection={<RequestCount />}>
              Requests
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
