import { Title } from "@mantine/core";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { RecordInvitationFragment } from "../../gql/graphql";
import { membersPath } from "../../group/paths";
import { totalOf } from "../../language/english";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { type Column, DataTable } from "../../ui/DataTable";
import { useLocalPaging } from "../../ui/List";
import { Quiet } from "../../ui/marks";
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

const columnsIn = (t: Words): Column<RecordInvitationFragment>[] => [
  {
    title: "Invited to",
    cell: ({ group, mailError }) => (
      <>
        <GroupLabel group={group} href={`${membersPath(group)}?tab=invitations`} />
        <MailError error={mailError} />
      </>
    ),
  },
  { title: "Role", cell: ({ role }) => t.roleName(role) },
  { title: "Invited by", cell: ({ invitedBy }) => invitedBy?.name ?? <Quiet>The application</Quiet> },
  { title: "Link expires (UTC)", cell: ({ expiresAt }) => t.day(expiresAt) },
];

export function RecordInvitations({ id }: { id: string }) {
  const t = useWords();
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
        total={totalOf("invitation")}
        empty={null}
        identify={({ id, group }) => ({ id, name: group.fullPath })}
        columns={columnsIn(t)}
      />
    </>
  );
}
