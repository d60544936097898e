import { Text, Title } from "@mantine/core";
import { Armchair, UserMinus } from "lucide-react";
import { ask, mutate } from "../../api/client";
import { say } from "../../api/product";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useReadOnly, useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { BillableRowFragment as Person } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { RemoveMembers } from "../../group/groupDialogs";
import { membersPath, seatsCsv } from "../../group/paths";
import { SuspensionAfterRemoval } from "../../group/SuspensionAfterRemoval";
import { TextLink } from "../../ui/controls";
import { type Column, DataTable } from "../../ui/DataTable";
import { ExportButton } from "../../ui/downloads";
import { Filter, SearchField, SortField, useChoice, useSort } from "../../ui/fields";
import { Empty } from "../../ui/layout";
import { NoMatches, useListParams } from "../../ui/List";
import { dayOrNever, Quiet, Tag, UserLabel } from "../../ui/marks";
import type { Action } from "../../ui/rowActions";
import { hasChildren, roleName, rolesUpTo, who } from "../../ui/words";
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

const columns: Column<Person>[] = [
  { title: "Person", cell: ({ user, suspended }) => <UserLabel user={user} suspended={suspended} /> },
  {
    title: "Access",
    cell: ({ memberships }) => (
      <div>
        {memberships.map(({ role, source }) => (
          <div key={source.id}>
            {roleName(role)} <Quiet>in</Quiet> <TextLink href={membersPath(source)}>{source.name}</TextLink>
          </div>
        ))}
      </div>
    ),
  },
  {
    title: "Last active",
    cell: ({ lastActiveAt, dormant }) => (
      <>
        {dayOrNever(lastActiveAt)} {dormant && <Tag>Dormant</Tag>}
      </>
    ),
  },
];

function RemoveDialog({ rows }: { rows: Person[] }) {
  const users = rows.map(({ user }) => user);
  const { root } = useGroup();
  const input = { groupId: root.id, userIds: users.map(({ id }) => id) };
  return (
    <ChangeDialog
      title={`Remove ${who(users)}?`}
      submit="Remove"
      danger
      done={`Removed ${who(users)}.`}
      change={{ removeMembers: input }}
      onSubmit={() => mutate(RemoveMembers, { input })}
    >
      <Text>
        {hasChildren("GROUP")
          ? say`They lose every membership in ${root.name} and its subgroups and projects.`
          : `They lose their membership of ${root.name}.`}
      </Text>
      <SuspensionAfterRemoval rows={rows} />
    </ChangeDialog>
  );
}

const withoutSeat = { none: "Take no seat" };

export function BillablePeople() {
  const { root } = useGroup();
  const removable = rolesUpTo(root.permissions.manageUpTo);
  const viewer = useViewer();
  const { search, searching, after, paging } = useListParams();
  const billable = useChoice("seat", withoutSeat) === undefined;
  const list = { search, billable, sort: useSort() };
  const variables = { ...list, searching, id: root.id };
  const answer = useLiveQuery(Billable, { ...variables, after });
  const lookups = useLookups();
  const readOnly = useReadOnly();
  const actions: Action<Person>[] = [
    ...lookups,
    {
      label: "Remove",
      icon: UserMinus,
      danger: true,
      bulk: true,
      applies: ({ user, highestRole }) => removable.includes(highestRole) && user.id !== viewer?.id,
      dialog: (rows) => <RemoveDialog rows={rows} />,
    },
  ];
  const toolbar = (
    <>
      <SearchField label="Search people" />
      <Filter param="seat" label="Filter by seat" unset="Take a seat" choices={withoutSeat} />
      <SortField />
      <ExportButton path={seatsCsv(root)} list={list} />
    </>
  );
  const empty = search ? (
    <NoMatches />
  ) : (
    <Empty icon={Armchair} title="Nobody here">
      {billable ? "People who take a seat are listed here." : "Everyone takes a seat."}
    </Empty>
  );
  return (
    <>
      <Title order={2} mt="xs">
        {billable ? "Who takes a seat" : "Who takes no seat"}
      </Title>
      <DataTable
        label={billable ? "People who take a seat" : "People who take no seat"}
        answer={answer}
        connection={answer.data?.group?.people}
        counts={["person", "people"]}
        empty={empty}
        identify={({ user }) => user}
        paging={paging}
        toolbar={toolbar}
        columns={columns}
        reread={async (userIds) => (await ask(Billable, { ...variables, userIds })).group?.people?.nodes}
        actions={readOnly ? lookups : actions}
      />
    </>
  );
}
