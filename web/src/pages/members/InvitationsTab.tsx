import { Text } from "@mantine/core";
import { Mail } from "lucide-react";
import { ask } from "../../api/client";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { InvitationRowFragment } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { type Column, DataTable } from "../../ui/DataTable";
import { SearchField } from "../../ui/fields";
import { Empty } from "../../ui/layout";
import { NoMatches, useListParams } from "../../ui/List";
import { dayOrNever, Quiet } from "../../ui/marks";
import { day, roleName } from "../../ui/words";
import { useInvitationActions } from "./invitationActions";

graphql(`
  fragment InvitationRow on Invitation {
    id
    email
    role
    createdAt
    expiresAt
    expiresOn
    mailError
    invitedBy {
      name
    }
  }
`);

const Invitations = graphql(`
  query Invitations($id: ID!, $search: String, $searching: Boolean!, $ids: [ID!], $after: String) {
    group(id: $id) {
      invitations(search: $search, ids: $ids, first: 25, after: $after) {
        totalCount @skip(if: $searching)
        cappedCount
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

export function MailError({ error }: { error?: string | null }) {
  return (
    error && (
      <Text size="xs" c="var(--bad)">
        Mail not delivered: {error}
      </Text>
    )
  );
}

const columns: Column<InvitationRowFragment>[] = [
  {
    title: "Address",
    cell: ({ email, mailError }) => (
      <>
        <Text fw={550}>{email}</Text>
        <MailError error={mailError} />
      </>
    ),
  },
  { title: "Role", cell: ({ role }) => roleName(role) },
  { title: "Invited by", cell: ({ invitedBy }) => invitedBy?.name ?? <Quiet>The application</Quiet> },
  { title: "Invited", cell: ({ createdAt }) => day(createdAt) },
  { title: "Link expires (UTC)", cell: ({ expiresAt }) => day(expiresAt) },
  { title: "Access expires (UTC)", cell: ({ expiresOn }) => dayOrNever(expiresOn) },
];

export function InvitationsTab() {
  const actions = useInvitationActions();
  const { search, searching, after, paging } = useListParams();
  const variables = { search, searching, id: useGroup().id };
  const answer = useLiveQuery(Invitations, { ...variables, after });
  const empty = search ? (
    <NoMatches />
  ) : (
    <Empty icon={Mail} title="Nobody is waiting to join">
      People you invite by email address stay here until they accept.
    </Empty>
  );
  return (
    <DataTable
      label="Pending invitations"
      answer={answer}
      connection={answer.data?.group?.invitations}
      counts={["invitation"]}
      empty={empty}
      identify={({ id, email }) => ({ id, name: email })}
      paging={paging}
      toolbar={<SearchField label="Search invitations" />}
      columns={columns}
      reread={async (ids) => (await ask(Invitations, { ...variables, ids })).group?.invitations.nodes}
      actions={actions}
    />
  );
}
