import { Text, Title } from "@mantine/core";
import { Armchair, UserMinus } from "lucide-react";
import { rolesUpTo } from "../../api/roles";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useReadOnly, useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { BillableRowFragment as Person } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { RemoveMembers } from "../../group/groupDialogs";
import { hasChildren } from "../../group/kinds";
import { membersPath, seatsCsv } from "../../group/paths";
import { SuspensionAfterRemoval } from "../../group/SuspensionAfterRemoval";
import { who } from "../../language/people";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { TextLink } from "../../ui/controls";
import { type Column, DataTable } from "../../ui/DataTable";
import { ExportButton } from "../../ui/downloads";
import { Filter, SearchField, SortField, useChoice, useSort } from "../../ui/fields";
import { Empty } from "../../ui/layout";
import { NoMatches, useListParams } from "../../ui/List";
import { DayOrNever, Quiet, Tag, UserLabel } from "../../ui/marks";
import type { Action } from "../../ui/rowActions";
import { useLookups } from "../customers/lookups";

graphql(`
  fragment BillableRow on Person {
    user {
      ...UserLabel
    }
    highestRole
    suspended
    dormant
    lastActiveAt
    memberships {
      role
      source {
        ...GroupLink
      }
    }
  }
`);

const Billable = graphql(`
  query Billable(
    $id: ID!
    $search: String
    $searching: Boolean!
    $billable: Boolean!
    $sort: PeopleSort!
    $userIds: [ID!]
    $after: String
  ) {
    group(id: $id) {
      people(billable: $billable, search: $search, sort: $sort, userIds: $userIds, first: 25, after: $after) {
        totalCount @skip(if: $searching)
        cappedCount
        pageInfo {
          ...Page
        }
        nodes {
          ...BillableRow
        }
      }
    }
  }
`);

const columnsIn = (t: Words): Column<Person>[] => [
  {
    title: t("people.person"),
    cell: ({ user, suspended }) => <UserLabel user={user} suspended={suspended} />,
  },
  {
    title: t("billable.access"),
    cell: ({ memberships }) => (
      <div>
        {memberships.map(({ role, source }) => (
          <div key={source.id}>
            {t.rich("billable.roleIn", {
              role: t.roleName(role),
              quiet: (text) => <Quiet>{text}</Quiet>,
              place: <TextLink href={membersPath(source)}>{source.name}</TextLink>,
            })}
          </div>
        ))}
      </div>
    ),
  },
  {
    title: t("billable.lastActive"),
    cell: ({ lastActiveAt, dormant }) => (
      <>
        <DayOrNever date={lastActiveAt} /> {dormant && <Tag>{t("person.dormant")}</Tag>}
      </>
    ),
  },
];

function RemoveDialog({ rows }: { rows: Person[] }) {
  const t = useWords();
  const { mutate } = useApi();
  const users = rows.map(({ user }) => user);
  const { root } = useGroup();
  const input = { groupId: root.id, userIds: users.map(({ id }) => id) };
  return (
    <ChangeDialog
      title={t("removeMember.title", who(users))}
      submit={t("common.remove")}
      danger
      done={t("removeMember.done", who(users))}
      change={{ removeMembers: input }}
      onSubmit={() => mutate(RemoveMembers, { input })}
    >
      <Text>
        {t(hasChildren("GROUP") ? "removeMember.hintEverywhere" : "removeMember.hint", {
          count: rows.length,
          place: root.name,
        })}
      </Text>
      <SuspensionAfterRemoval rows={rows} />
    </ChangeDialog>
  );
}

export function BillablePeople() {
  const t = useWords();
  const { ask } = useApi();
  const { root } = useGroup();
  const removable = rolesUpTo(root.permissions.manageUpTo);
  const viewer = useViewer();
  const { search, searching, after, paging } = useListParams();
  const withoutSeat = { none: t("billable.filterWithout") };
  const billable = useChoice("seat", withoutSeat) === undefined;
  const list = { search, billable, sort: useSort() };
  const variables = { ...list, searching, id: root.id };
  const answer = useLiveQuery(Billable, { ...variables, after });
  const lookups = useLookups();
  const readOnly = useReadOnly();
  const actions: Action<Person>[] = [
    ...lookups,
    {
      label: t("common.remove"),
      icon: UserMinus,
      danger: true,
      bulk: true,
      applies: ({ user, highestRole }) => removable.includes(highestRole) && user.id !== viewer?.id,
      dialog: (rows) => <RemoveDialog rows={rows} />,
    },
  ];
  const toolbar = (
    <>
      <SearchField label={t("people.search")} />
      <Filter
        param="seat"
        label={t("billable.filter")}
        unset={t("billable.filterWith")}
        choices={withoutSeat}
      />
      <SortField />
      <ExportButton path={seatsCsv(root)} list={list} />
    </>
  );
  const empty = search ? (
    <NoMatches />
  ) : (
    <Empty icon={Armchair} title={t("billable.empty")}>
      {billable ? t("billable.emptyWith") : t("billable.emptyWithout")}
    </Empty>
  );
  return (
    <>
      <Title order={2} mt="xs">
        {billable ? t("billable.titleWith") : t("billable.titleWithout")}
      </Title>
      <DataTable
        label={billable ? t("billable.tableWith") : t("billable.tableWithout")}
        answer={answer}
        connection={answer.data?.group?.people}
        total={(size) => t("people.total", size)}
        empty={empty}
        identify={({ user }) => user}
        paging={paging}
        toolbar={toolbar}
        columns={columnsIn(t)}
        reread={async (userIds) => (await ask(Billable, { ...variables, userIds })).group?.people?.nodes}
        actions={readOnly ? lookups : actions}
      />
    </>
  );
}
