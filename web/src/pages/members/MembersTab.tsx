import { Group } from "@mantine/core";
import { useApi } from "../../api/useApi";
import { allRoles } from "../../api/roles";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { MemberRowFragment, Role } from "../../gql/graphql";
import { type AddOn, useGroup } from "../../group/context";
import { membersCsv, membersPath } from "../../group/paths";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { TextLink } from "../../ui/controls";
import { type Column, DataTable } from "../../ui/DataTable";
import { ExportButton } from "../../ui/downloads";
import { Filter, SearchField, SortField, useChoice, useSort } from "../../ui/fields";
import { NoMatches, useListParams } from "../../ui/List";
import { Caption, DayOrNever, Quiet, Tag, type Tone, UserLabel } from "../../ui/marks";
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

function Roles({ member: { role, directRole, directExpiresOn } }: { member: MemberRowFragment }) {
  const t = useWords();
  return (
    <div>
      {t.roleName(role)}
      {directRole && directRole !== role && (
        <Caption>
          {directExpiresOn
            ? t("members.directRoleUntil", { role: t.roleName(directRole), date: t.day(directExpiresOn) })
            : t("members.directRole", { role: t.roleName(directRole) })}
        </Caption>
      )}
    </div>
  );
}

function seatLook(
  t: Words,
  { name, active }: AddOn,
  seat?: MemberRowFragment["seats"][number],
): [Tone, string] | undefined {
  if (seat?.state === "WAITING") return ["warn", t("seat.waitingFor", { addOn: name })];
  if (seat?.state !== "ASSIGNED") return undefined;
  if (!active) return ["neutral", t("members.addOnInactive", { addOn: name })];
  return seat.reclaimAt ? ["warn", t("members.addOnOnNotice", { addOn: name })] : ["good", name];
}

function AddOnSeats({ seats }: Pick<MemberRowFragment, "seats">) {
  const t = useWords();
  const tags = useGroup().addOnPurchases?.flatMap((purchase) => {
    const look = seatLook(
      t,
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
  return tags?.length ? <Group gap={4}>{tags}</Group> : <Quiet>{t("members.noAddOns")}</Quiet>;
}

export function MembersTab() {
  const t = useWords();
  const { ask } = useApi();
  const group = useGroup();
  const viewer = useViewer();
  const actions = useMemberActions();
  const { search, searching, after, paging } = useListParams();
  const sources = { direct: t("members.directOnly") };
  const list = {
    search,
    role: useChoice<Role>("role", t.roleChoices(allRoles)),
    directOnly: useChoice("source", sources) === "direct",
    sort: useSort(),
  };
  const variables = { ...list, searching, id: group.id };
  const answer = useLiveQuery(Members, { ...variables, after });

  const source: Column<MemberRowFragment> = {
    title: t("members.source"),
    cell: ({ source }) =>
      source.id === group.id ? (
        t("members.direct")
      ) : (
        <span>
          {t.rich("members.inherited", {
            quiet: (text) => <Quiet>{text}</Quiet>,
            place: <TextLink href={membersPath(source)}>{source.name}</TextLink>,
          })}
        </span>
      ),
  };
  const addOnSeats: Column<MemberRowFragment> = {
    title: t("members.addOns"),
    cell: ({ seats }) => <AddOnSeats seats={seats} />,
  };
  const columns: Column<MemberRowFragment>[] = [
    {
      title: t("members.member"),
      cell: ({ user, suspended, managedByDirectory }) => (
        <UserLabel
          user={user}
          suspended={suspended}
          managed={managedByDirectory}
          you={user.id === viewer?.id}
        />
      ),
    },
    { title: t("common.role"), cell: (member) => <Roles member={member} /> },
    ...(group.parent ? [source] : []),
    ...(group.addOnPurchases?.length ? [addOnSeats] : []),
    { title: t("members.joined"), cell: ({ joinedAt }) => t.day(joinedAt) },
    { title: t("members.expires"), cell: ({ expiresOn }) => <DayOrNever date={expiresOn} /> },
  ];
  const toolbar = (
    <>
      <SearchField label={t("members.search")} />
      <Filter
        param="role"
        label={t("members.filterByRole")}
        unset={t("members.allRoles")}
        choices={t.roleChoices(allRoles)}
      />
      {group.parent && (
        <Filter
          param="source"
          label={t("members.filterBySource")}
          unset={t("members.allSources")}
          choices={sources}
        />
      )}
      <SortField />
      <ExportButton path={membersCsv(group)} list={list} />
    </>
  );
  return (
    <DataTable
      label={t("members.title")}
      answer={answer}
      connection={answer.data?.group?.members}
      total={(size) => t("members.total", size)}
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
