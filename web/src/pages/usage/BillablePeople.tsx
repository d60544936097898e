import { Text, Title } from "@mantine/core";
import { Armchair, UserMinus } from "lucide-react";
import { mutate } from "../../api/client";
import { say } from "../../api/product";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { BillableRowFragment as Person } from "../../gql/graphql";
import { InvitationsEnd, SuspensionAfterRemoval } from "../../group/Consequences";
import { useGroup } from "../../group/context";
import { RemoveMembers } from "../../group/groupDialogs";
import { membersPath, seatsCsv } from "../../group/paths";
import { useReadOnly, useViewer } from "../../shell/Shell";
import { TextLink } from "../../ui/controls";
import { type Column, DataTable } from "../../ui/DataTable";
import { FormDialog } from "../../ui/dialogs";
import { ExportLink, Filter, SearchField, SortField, useChoice, useSort } from "../../ui/fields";
import { Empty } from "../../ui/layout";
import { NoMatches, useListParams } from "../../ui/List";
import { dayOrNever, Quiet, Tag, UserLabel } from "../../ui/marks";
import type { Action } from "../../ui/rowActions";
import { hasChildren, roleName, who } from "../../ui/words";
import { useLookups } from "../customers/lookups";

graphql(`
  fragment BillableRow on Person {
    user {
      ...UserLabel
    }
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
    $after: String
  ) {
    group(id: $id) {
      people(billable: $billable, search: $search, sort: $sort, first: 25, after: $after) {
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
    <FormDialog
      title={`Remove ${who(users)}?`}
      submit="Remove"
      danger
      done={`Removed ${who(users)}.`}
      onSubmit={() => mutate(RemoveMembers, { input })}
    >
      <Text>
        They lose every membership in {root.name}
        {hasChildren("GROUP") && say` and its subgroups and projects`}, and their seats are freed for others.
      </Text>
      <SuspensionAfterRemoval rows={rows} />
      <InvitationsEnd users={users} group={root} all />
    </FormDialog>
  );
}

const withoutSeat = { none: "Take no seat" };

export function BillablePeople() {
  const { root, permissions } = useGroup();
  const viewer = useViewer();
  const { search, searching, after, paging } = useListParams();
  const billable = useChoice("seat", withoutSeat) === undefined;
  const list = { search, billable, sort: useSort() };
  const answer = useLiveQuery(Billable, { ...list, searching, id: root.id, after });
  const lookups = useLookups();
  const readOnly = useReadOnly();
  const actions: Action<Person>[] = [
    ...lookups,
    {
      label: "Remove",
      icon: UserMinus,
      danger: true,
      bulk: true,
      // Like suspending, it takes the right to manage members in the top-level group.
      applies: ({ user }) => permissions.suspend && user.id !== viewer?.id,
      dialog: (rows) => <RemoveDialog rows={rows} />,
    },
  ];
  const toolbar = (
    <>
      <SearchField label="Search people" />
      <Filter param="seat" label="Filter by seat" unset="Take a seat" choices={withoutSeat} />
      <SortField />
      <ExportLink path={seatsCsv(root)} list={list} />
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
        actions={readOnly ? lookups : actions}
      />
    </>
  );
}
