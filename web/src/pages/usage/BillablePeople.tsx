import { Anchor, Text, Title } from "@mantine/core";
import { Armchair, UserMinus } from "lucide-react";
import { Link } from "wouter";
import { mutate } from "../../api/client";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { BillableRowFragment as Person } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { RemoveMembers } from "../../group/groupDialogs";
import { membersPath, seatsCsv } from "../../group/paths";
import { useHistoryAction } from "../../group/Timeline";
import { useViewer } from "../../shell/Shell";
import { type Action, type Column, DataTable } from "../../ui/DataTable";
import { FormDialog, useOpenDialog } from "../../ui/dialogs";
import { ExportLink, SearchField, SortField, useSort } from "../../ui/fields";
import { Empty } from "../../ui/layout";
import { List, NoMatches, useListParams } from "../../ui/List";
import { Quiet, UserLabel } from "../../ui/marks";
import { day, people, roleNames, who } from "../../ui/words";

graphql(`
  fragment BillableRow on Person {
    user {
      id
      name
      username
    }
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
  query Billable($id: ID!, $search: String, $sort: PeopleSort!, $after: String) {
    group(id: $id) {
      people(billable: true, search: $search, sort: $sort, first: 25, after: $after) {
        totalCount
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
  { title: "Person", cell: ({ user }) => <UserLabel user={user} /> },
  {
    title: "Access",
    cell: ({ memberships }) => (
      <div>
        {memberships.map(({ role, source }) => (
          <div key={source.id}>
            {roleNames[role]} <Quiet>in</Quiet>{" "}
            <Anchor component={Link} href={membersPath(source)} inherit underline="always">
              {source.name}
            </Anchor>
          </div>
        ))}
      </div>
    ),
  },
  {
    title: "Last active",
    cell: ({ lastActiveAt }) => (lastActiveAt ? day(lastActiveAt) : <Quiet>Never</Quiet>),
  },
];

export function BillablePeople() {
  const { root } = useGroup();
  const viewer = useViewer();
  const open = useOpenDialog();
  const { variables, paging } = useListParams();
  const { data, error } = useLiveQuery(Billable, { ...variables, id: root.id, sort: useSort() });

  const remove = (rows: Person[]) => {
    const users = rows.map(({ user }) => user);
    const input = { groupId: root.id, userIds: users.map(({ id }) => id) };
    open(
      <FormDialog
        title={`Remove ${who(users)}?`}
        submit="Remove"
        danger
        done={`Removed ${who(users)}.`}
        onSubmit={() => mutate(RemoveMembers, { input })}
      >
        <Text>
          They lose every membership in {root.name}, its subgroups and its projects, and their seats are freed
          for others.
        </Text>
      </FormDialog>,
    );
  };
  const actions: Action<Person>[] = [
    useHistoryAction(),
    {
      label: "Remove",
      icon: UserMinus,
      danger: true,
      bulk: true,
      applies: ({ user }) => user.id !== viewer?.id,
      run: remove,
    },
  ];
  const toolbar = (
    <>
      <SearchField label="Search people" />
      <SortField />
      <ExportLink href={seatsCsv(root)} />
    </>
  );
  const empty = variables.search ? (
    <NoMatches />
  ) : (
    <Empty icon={Armchair} title="Nobody here">
      People who take a seat are listed here.
    </Empty>
  );
  return (
    <>
      <Title order={2} mt="xs">
        Who takes a seat
      </Title>
      <List
        connection={data?.group?.people}
        error={error}
        paging={paging}
        total={people}
        toolbar={toolbar}
        empty={empty}
      >
        {(rows) => (
          <DataTable
            label="People who take a seat"
            rows={rows}
            identify={({ user }) => user}
            columns={columns}
            actions={actions}
          />
        )}
      </List>
    </>
  );
}
