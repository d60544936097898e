import { Anchor } from "@mantine/core";
import { Link } from "wouter";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { MemberRowFragment, Role } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { membersCsv, membersPath } from "../../group/paths";
import { useViewer } from "../../shell/Shell";
import { type Column, DataTable } from "../../ui/DataTable";
import { ExportLink, Filter, SearchField, SortField, useChoice, useSort } from "../../ui/fields";
import { List, NoMatches, useListParams } from "../../ui/List";
import { Quiet, UserLabel } from "../../ui/marks";
import { count, day, roleNames } from "../../ui/words";
import { useMemberActions } from "./memberActions";

graphql(`
  fragment MemberRow on Member {
    user {
      id
      name
      username
      bot
    }
    source {
      ...GroupLink
    }
    role
    joinedAt
    expiresOn
    suspended
  }
`);

const Members = graphql(`
  query Members(
    $id: ID!
    $search: String
    $role: Role
    $directOnly: Boolean!
    $sort: PeopleSort!
    $after: String
  ) {
    group(id: $id) {
      members(search: $search, role: $role, directOnly: $directOnly, sort: $sort, first: 25, after: $after) {
        totalCount
        pageInfo {
          ...Page
        }
        nodes {
          ...MemberRow
        }
      }
    }
  }
`);

const sources = { direct: "Direct only" };

export function MembersTab() {
  const group = useGroup();
  const viewer = useViewer();
  const actions = useMemberActions();
  const { variables, paging } = useListParams();
  const { data, error } = useLiveQuery(Members, {
    ...variables,
    id: group.id,
    role: useChoice<Role>("role", roleNames),
    directOnly: useChoice("source", sources) === "direct",
    sort: useSort(),
  });

  const source: Column<MemberRowFragment> = {
    title: "Source",
    cell: ({ source }) =>
      source.id === group.id ? (
        "Direct"
      ) : (
        <span>
          <Quiet>Inherited from</Quiet>{" "}
          <Anchor component={Link} href={membersPath(source)} inherit underline="always">
            {source.name}
          </Anchor>
        </span>
      ),
  };
  const columns: Column<MemberRowFragment>[] = [
    {
      title: "Member",
      cell: ({ user, suspended }) => (
        <UserLabel user={user} suspended={suspended} you={user.id === viewer?.id} />
      ),
    },
    { title: "Role", cell: ({ role }) => roleNames[role] },
    ...(group.parent ? [source] : []),
    { title: "Joined", cell: ({ joinedAt }) => day(joinedAt) },
    { title: "Expires", cell: ({ expiresOn }) => (expiresOn ? day(expiresOn) : <Quiet>Never</Quiet>) },
  ];
  const toolbar = (
    <>
      <SearchField label="Search members" />
      <Filter param="role" label="Filter by role" unset="All roles" choices={roleNames} />
      {group.parent && (
        <Filter param="source" label="Filter by source" unset="All sources" choices={sources} />
      )}
      <SortField />
      <ExportLink href={membersCsv(group)} />
    </>
  );
  return (
    <List
      connection={data?.group?.members}
      error={error}
      paging={paging}
      total={(n) => count(n, "member")}
      toolbar={toolbar}
      empty={<NoMatches />}
    >
      {(members) => (
        <DataTable
          label="Members"
          rows={members}
          identify={({ user }) => user}
          columns={columns}
          actions={actions}
        />
      )}
    </List>
  );
}
