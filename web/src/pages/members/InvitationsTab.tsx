import { Text } from "@mantine/core";
import { Mail } from "lucide-react";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { InvitationRowFragment } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { type Column, DataTable } from "../../ui/DataTable";
import { SearchField } from "../../ui/fields";
import { Empty } from "../../ui/layout";
import { NoMatches, useListParams } from "../../ui/List";
import { DayOrNever, Quiet } from "../../ui/marks";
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
  const t = useWords();
  return (
    error && (
      <Text size="xs" c="var(--bad)">
        {t("invitations.mailError", { reason: error })}
      </Text>
    )
  );
}

const columnsIn = (t: Words): Column<InvitationRowFragment>[] => [
  {
    title: t("invitations.address"),
    cell: ({ email, mailError }) => (
      <>
        <Text fw={550}>{email}</Text>
        <MailError error={mailError} />
      </>
    ),
  },
  { title: t("common.role"), cell: ({ role }) => t.roleName(role) },
  {
    title: t("invitations.invitedBy"),
    cell: ({ invitedBy }) => invitedBy?.name ?? <Quiet>{t("invitations.byApplication")}</Quiet>,
  },
  { title: t("invitations.invitedOn"), cell: ({ createdAt }) => t.day(createdAt) },
  { title: t("invitations.linkExpires"), cell: ({ expiresAt }) => t.day(expiresAt) },
  { title: t("invitations.accessExpires"), cell: ({ expiresOn }) => <DayOrNever date={expiresOn} /> },
];

export function InvitationsTab() {
  const t = useWords();
  const { ask } = useApi();
  const actions = useInvitationActions();
  const { search, searching, after, paging } = useListParams();
  const variables = { search, searching, id: useGroup().id };
  const answer = useLiveQuery(Invitations, { ...variables, after });
  const empty = search ? (
    <NoMatches />
  ) : (
    <Empty icon={Mail} title={t("invitations.empty")}>
      {t("invitations.emptyHint")}
    </Empty>
  );
  return (
    <DataTable
      label={t("invitations.title")}
      answer={answer}
      connection={answer.data?.group?.invitations}
      total={(size) => t("invitations.total", size)}
      empty={empty}
      identify={({ id, email }) => ({ id, name: email })}
      paging={paging}
      toolbar={<SearchField label={t("invitations.search")} />}
      columns={columnsIn(t)}
      reread={async (ids) => (await ask(Invitations, { ...variables, ids })).group?.invitations.nodes}
      actions={actions}
    />
  );
}
