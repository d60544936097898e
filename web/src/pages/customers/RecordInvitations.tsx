import { Title } from "@mantine/core";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { RecordInvitationFragment } from "../../gql/graphql";
import { membersPath } from "../../group/paths";
import { type Column, DataTable } from "../../ui/DataTable";
import { useLocalPaging } from "../../ui/List";
import { Quiet } from "../../ui/marks";
import { day, roleName } from "../../ui/words";
import { MailError } from "../members/InvitationsTab";
import { GroupLabel } from "./GroupLabel";

graphql(`
  fragment RecordInvitation on Invitation {
    ...InvitationRow
    group {
      name
      fullPath
    }
  }
`);

const Invitations = graphql(`
  query RecordInvitations($id: ID!, $after: String) {
    userRecord(id: $id) {
      invitations(first: 10, after: $after) {
        cappedCount
        pageInfo {
          ...Page
        }
        nodes {
          ...RecordInvitation
        }
      }
    }
  }
`);

const columns: Column<RecordInvitationFragment>[] = [
  {
    title: "Invited to",
    cell: ({ group, mailError }) => (
      <>
        <GroupLabel group={group} href={`${membersPath(group)}?tab=invitations`} />
        <MailError error={mailError} />
      </>
    ),
  },
  { title: "Role", cell: ({ role }) => roleName(role) },
  { title: "Invited by", cell: ({ invitedBy }) => invitedBy?.name ?? <Quiet>The application</Quiet> },
  { title: "Link expires (UTC)", cell: ({ expiresAt }) => day(expiresAt) },
];

export function RecordInvitations({ id }: { id: string }) {
  const paging = useLocalPaging();
  const answer = useLiveQuery(Invitations, { id, after: paging.after || null });
  const invitations = answer.data?.userRecord?.invitations;
  if (!invitations?.cappedCount) return null;
  return (
    <>
      <Title order={2}>Pending invitations</Title>
      <DataTable
        label="Pending invitations"
        answer={answer}
        connection={invitations}
        paging={paging}
        counts={["invitation"]}
        empty={null}
        identify={({ id, group }) => ({ id, name: group.fullPath })}
        columns={columns}
      />
    </>
  );
}
