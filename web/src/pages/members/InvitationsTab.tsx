import { Text } from "@mantine/core";
import { Mail } from "lucide-react";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { InvitationRowFragment } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { type Column, DataTable } from "../../ui/DataTable";
import { SearchField } from "../../ui/fields";
import { Empty } from "../../ui/layout";
import { List, NoMatches, useListParams } from "../../ui/List";
import { Quiet } from "../../ui/marks";
import { count, day, roleNames } from "../../ui/words";
import { useInvitationActions } from "./invitationActions";

graphql(`
  fragment InvitationRow on Invitation {
    id
    email
    role
    createdAt
    expiresAt
    mailError
    invitedBy {
      name
    }
  }
`);

const Invitations = graphql(`
  query Invitations($id: ID!, $search: String, $after: String) {
    group(id: $id) {
      invitations(search: $search, first: 25, after: $after) {
        totalCount
        pageInfo {
          ...Page
        }
        nodes {
          ...InvitationRow
        }
      }
    }
  }
`);

const columns: Column<InvitationRowFragment>[] = [
  {
    title: "Address",
    cell: ({ email, mailError }) => (
      <>
        <Text fw={550}>{email}</Text>
        {mailError && (
          <Text size="xs" c="var(--bad)">
            Mail not delivered: {mailError}
          </Text>
        )}
      </>
    ),
  },
  { title: "Role", cell: ({ role }) => roleNames[role] },
  { title: "Invited by", cell: ({ invitedBy }) => invitedBy?.name ?? <Quiet>The application</Quiet> },
  { title: "Invited", cell: ({ createdAt }) => day(createdAt) },
  { title: "Expires", cell: ({ expiresAt }) => day(expiresAt) },
];

export function InvitationsTab() {
  const actions = useInvitationActions();
  const { variables, paging } = useListParams();
  const { data, error } = useLiveQuery(Invitations, { ...variables, id: useGroup().id });
  const empty = variables.search ? (
    <NoMatches />
  ) : (
    <Empty icon={Mail} title="Nobody is waiting to join">
      People you invite by email address stay here until they accept.
    </Empty>
  );
  return (
    <List
      connection={data?.group?.invitations}
      error={error}
      paging={paging}
      total={(n) => count(n, "invitation")}
      toolbar={<SearchField label="Search invitations" />}
      empty={empty}
    >
      {(rows) => (
        <DataTable
          label="Pending invitations"
          rows={rows}
          identify={({ id, email }) => ({ id, name: email })}
          columns={columns}
          actions={actions}
        />
      )}
    </List>
  );
}
