import { Group } from "@mantine/core";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { MemberRowFragment, Role } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { membersCsv, membersPath } from "../../group/paths";
import { useViewer } from "../../shell/Shell";
import { TextLink } from "../../ui/controls";
import { type Column, DataTable } from "../../ui/DataTable";
import { ExportLink, Filter, SearchField, SortField, useChoice, useSort } from "../../ui/fields";
import { NoMatches, useListParams } from "../../ui/List";
import { Caption, dayOrNever, Quiet, Tag, UserLabel } from "../../ui/marks";
import { day, roleName, roleNames } from "../../ui/words";
import { useMemberActions } from "./memberActions";

graphql(`
  fragment MemberRow on Member {
    user {
      ...UserLabel
    }
    source {
      ...GroupLink
    }
    role
    joinedAt
    expiresOn
    directRole
    directExpiresOn
    suspended
    managedByDirectory
    seats {
      addOn
      state
    }
  }
`);

const Members = graphql(`
  query Members(
    $id: ID!
    $search: String
    $searching: Boolean!
    $role: Role
    $directOnly: Boolean!
    $sort: PeopleSort!
    $after: String
  ) {
    group(id: $id) {
      members(search: $search, role: $role, directOnly: $directOnly, sort: $sort, first: 25, after: $after) {
        totalCount @skip(if: $searching)
        cappedCount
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

function Roles({ member: { role, directRole, directExpiresOn } }: { member: MemberRowFragment }) {
  return (
    <div>
      {roleName(role)}
      {directRole && directRole !== role && (
        <Caption>
          Direct: {roleName(directRole)}
          {directExpiresOn && ` until ${day(directExpiresOn)}`}
        </Caption>
      )}
    </div>
  );
}

function AddOnSeats({ seats }: Pick<MemberRowFragment, "seats">) {
  const tags = useGroup().addOnPurchases?.flatMap(({ addOn, name }) => {
    const state = seats.find((seat) => seat.addOn === addOn)?.state;
    if (state !== "ASSIGNED" && state !== "WAITING") return [];
    return (
      <Tag key={addOn} tone={state === "ASSIGNED" ? "good" : "warn"}>
        {state === "ASSIGNED" ? name : `Waiting for ${name}`}
      </Tag>
    );
  });
  return tags?.length ? <Group gap={4}>{tags}</Group> : <Quiet>None</Quiet>;
}

const addOnSeats: Column<MemberRowFragment> = {
  title: "Add-ons",
  cell: ({ seats }) => <AddOnSeats seats={seats} />,
};

export function MembersTab() {
  const group = useGroup();
  const viewer = useViewer();
  const actions = useMemberActions();
  const { search, searching, after, paging } = useListParams();
  const list = {
    search,
    role: useChoice<Role>("role", roleNames),
    directOnly: useChoice("source", sources) === "direct",
    sort: useSort(),
  };
  const answer = useLiveQuery(Members, { ...list, searching, id: group.id, after });

  const source: Column<MemberRowFragment> = {
    title: "Source",
    cell: ({ source }) =>
      source.id === group.id ? (
        "Direct"
      ) : (
        <span>
          <Quiet>Inherited from</Quiet> <TextLink href={membersPath(source)}>{source.name}</TextLink>
        </span>
      ),
  };
  const columns: Column<MemberRowFragment>[] = [
    {
      title: "Member",
      cell: ({ user, suspended, managedByDirectory }) => (
        <UserLabel
          user={user}
          suspended={suspended}
          managed={managedByDirectory}
          you={user.id === viewer?.id}
        />
      ),
    },
    { title: "Role", cell: (member) => <Roles member={member} /> },
    ...(group.parent ? [source] : []),
    ...(group.addOnPurchases?.length ? [addOnSeats] : []),
    { title: "Joined", cell: ({ joinedAt }) => day(joinedAt) },
    { title: "Expires", cell: ({ expiresOn }) => dayOrNever(expiresOn) },
  ];
  const toolbar = (
    <>
      <SearchField label="Search members" />
      <Filter param="role" label="Filter by role" unset="All roles" choices={roleNames} />
      {group.parent && (
        <Filter param="source" label="Filter by source" unset="All sources" choices={sources} />
      )}
      <SortField />
      <ExportLink path={membersCsv(group)} list={list} />
    </>
  );
  return (
    <DataTable
      label="Members"
      answer={answer}
      connection={answer.data?.group?.members}
      counts={["member"]}
      empty={<NoMatches />}
      identify={({ user }) => user}
      paging={paging}
      toolbar={toolbar}
      columns={columns}
      actions={actions}
    />
  );
}
