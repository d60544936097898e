import { Group } from "@mantine/core";
import { ask } from "../../api/client";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { MemberRowFragment, Role } from "../../gql/graphql";
import { type AddOn, useGroup } from "../../group/context";
import { membersCsv, membersPath } from "../../group/paths";
import { TextLink } from "../../ui/controls";
import { type Column, DataTable } from "../../ui/DataTable";
import { ExportButton } from "../../ui/downloads";
import { Filter, SearchField, SortField, useChoice, useSort } from "../../ui/fields";
import { NoMatches, useListParams } from "../../ui/List";
import { Caption, dayOrNever, Quiet, Tag, type Tone, UserLabel } from "../../ui/marks";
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
    highestRole
    suspended
    managedByDirectory
    seats {
      addOn
      state
      reclaimAt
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
    $userIds: [ID!]
    $after: String
  ) {
    group(id: $id) {
      members(
        search: $search
        role: $role
        directOnly: $directOnly
        sort: $sort
        userIds: $userIds
        first: 25
        after: $after
      ) {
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

function seatLook(
  { name, active }: AddOn,
  seat?: MemberRowFragment["seats"][number],
): [Tone, string] | undefined {
  if (seat?.state === "WAITING") return ["warn", `Waiting for ${name}`];
  if (seat?.state !== "ASSIGNED") return undefined;
  if (!active) return ["neutral", `${name}: not active`];
  return seat.reclaimAt ? ["warn", `${name}: on notice`] : ["good", name];
}

function AddOnSeats({ seats }: Pick<MemberRowFragment, "seats">) {
  const tags = useGroup().addOnPurchases?.flatMap((purchase) => {
    const look = seatLook(
      purchase,
      seats.find(({ addOn }) => addOn === purchase.addOn),
    );
    if (!look) return [];
    return (
      <Tag key={purchase.addOn} tone={look[0]}>
        {look[1]}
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
  const variables = { ...list, searching, id: group.id };
  const answer = useLiveQuery(Members, { ...variables, after });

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
    { title: "Expires (UTC)", cell: ({ expiresOn }) => dayOrNever(expiresOn) },
  ];
  const toolbar = (
    <>
      <SearchField label="Search members" />
      <Filter param="role" label="Filter by role" unset="All roles" choices={roleNames} />
      {group.parent && (
        <Filter param="source" label="Filter by source" unset="All sources" choices={sources} />
      )}
      <SortField />
      <ExportButton path={membersCsv(group)} list={list} />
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
      reread={async (userIds) => (await ask(Members, { ...variables, userIds })).group?.members.nodes}
      actions={actions}
    />
  );
}
