import { Group, Switch, Text } from "@mantine/core";
import { ArrowRightLeft, CircleMinus, CirclePlus } from "lucide-react";
import { report } from "../../api/useAction";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useReadOnly } from "../../api/viewer";
import { graphql } from "../../gql";
import type { SeatRowFragment as Person, SeatState } from "../../gql/graphql";
import { type AddOn, useFamily, useGroup } from "../../group/context";
import { seatsCsv } from "../../group/paths";
import { who } from "../../language/people";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { type Column, DataTable } from "../../ui/DataTable";
import { useOpenDialog } from "../../ui/dialogs";
import { ExportButton } from "../../ui/downloads";
import { Filter, SearchField, SortField, useChoice, useSort } from "../../ui/fields";
import { NoMatches, useListParams } from "../../ui/List";
import { DayOrNever, Tag, type Tone, UserLabel } from "../../ui/marks";
import type { Action } from "../../ui/rowActions";
import { useLookups } from "../customers/lookups";
import { Assign, AssignDialog, UnassignDialog } from "./seatDialogs";
import { SeatType } from "./SeatType";
import { TransferDialog } from "./TransferDialog";

graphql(`
  fragment SeatRow on Person {
    user {
      ...UserLabel
    }
    highestRole
    suspended
    eligible
    seats {
      addOn
      state
      lastUsedAt
      reclaimAt
    }
  }
`);

const People = graphql(`
  query AddOnPeople(
    $id: ID!
    $addOn: String!
    $seatState: SeatState
    $search: String
    $searching: Boolean!
    $sort: PeopleSort!
    $userIds: [ID!]
    $after: String
    $wholeLine: Boolean! = false
  ) {
    group(id: $id) {
      people(
        addOn: $addOn
        seatState: $seatState
        search: $search
        sort: $sort
        userIds: $userIds
        first: 25
        after: $after
      ) @skip(if: $wholeLine) {
        totalCount @skip(if: $searching)
        cappedCount
        pageInfo {
          ...Page
        }
        nodes {
          ...SeatRow
        }
      }
      addOnPurchase(addOn: $addOn) @include(if: $wholeLine) {
        line(first: 25, after: $after) {
          totalCount
          cappedCount
          pageInfo {
            ...Page
          }
          nodes {
            ...SeatRow
          }
        }
      }
    }
  }
`);

const stateNamesIn = (t: Words): Record<SeatState, string> => ({
  ASSIGNED: t("seat.assigned"),
  WAITING: t("seat.waiting"),
  RELEASED: t("seat.released"),
  UNASSIGNED: t("seat.none"),
});
const stateTones: Record<SeatState, Tone> = {
  ASSIGNED: "good",
  WAITING: "warn",
  RELEASED: "neutral",
  UNASSIGNED: "neutral",
};

const usersOf = (rows: Person[]) => rows.map(({ user }) => user);

export function AddOnPeople({ addOn: purchase }: { addOn: AddOn }) {
  const t = useWords();
  const { ask, mutate } = useApi();
  const { addOn, name, active } = purchase;
  const types = useFamily(purchase);
  const { root } = useGroup();
  const open = useOpenDialog();
  const { search, searching, after, paging } = useListParams();
  const stateNames = stateNamesIn(t);
  const seatState = useChoice<SeatState>("state", stateNames);
  // The line can't be searched, so a search lists those who wait like anyone else.
  const inLine = seatState === "WAITING" && !searching;
  const chosenSort = useSort();
  const list = { search, addOn, seatState, sort: inLine ? "JOINED_ASC" : chosenSort } as const;
  const variables = { ...list, searching, id: root.id };
  const answer = useLiveQuery(People, { ...variables, after, wholeLine: inLine });

  const seatOf = (person: Person) => person.seats.find((seat) => seat.addOn === addOn);
  const stateOf = (person: Person) => seatOf(person)?.state ?? "UNASSIGNED";
  const holds = (person: Person) => stateOf(person) === "ASSIGNED";
  const assignable = (person: Person) => active && person.eligible && !holds(person);
  const assign = ({ user }: Person) =>
    report(
      mutate(Assign, { input: { groupId: root.id, addOn, userIds: [user.id] } }),
      t("assign.done", { addOn: name, ...who([user]) }),
      [user],
    );
  const unassignDialog = (rows: Person[]) => <UnassignDialog addOn={addOn} users={usersOf(rows)} />;

  /** Says so if a seat that is held doesn't work, or is about to go. */
  const warningOf = (person: Person) => {
    if (!holds(person)) return undefined;
    if (!active) return <Tag>{t("seat.inactive")}</Tag>;
    const reclaimAt = seatOf(person)?.reclaimAt;
    return reclaimAt ? (
      <Tag tone="warn">{t("seat.onNoticeUntil", { date: t.day(reclaimAt) })}</Tag>
    ) : undefined;
  };

  const lookups = useLookups();
  const readOnly = useReadOnly();
  const actions: Action<Person>[] = [
    {
      label: t("assign.action"),
      icon: CirclePlus,
      bulk: true,
      applies: assignable,
      dialog: (rows) => <AssignDialog addOn={addOn} users={usersOf(rows)} />,
      // Within a family it may take a seat away, which the dialog says first.
      run: types.length > 1 ? undefined : assign,
    },
    {
      label: t("transfer.action"),
      icon: ArrowRightLeft,
      applies: (person) => active && holds(person),
      dialog: ([{ user }]) => <TransferDialog addOn={addOn} from={user} />,
    },
    ...lookups,
    {
      label: t("unassign.action"),
      icon: CircleMinus,
      danger: true,
      bulk: true,
      // Without automatic assignment, only those whom an inviter named wait, and Unassign ends their wait.
      applies: (person) => holds(person) || (!purchase.autoAssign && stateOf(person) === "WAITING"),
      dialog: unassignDialog,
    },
  ];
  const columns: Column<Person>[] = [
    {
      title: t("people.person"),
      cell: ({ user, suspended }) => <UserLabel user={user} suspended={suspended} />,
    },
    {
      title: t("addOn.seat"),
      cell: (person) =>
        types.length > 1 ? (
          <Group gap="sm" wrap="nowrap">
            <SeatType types={types} person={person} />
            {stateOf(person) === "WAITING" && <Tag tone="warn">{t("seat.waitingFor", { addOn: name })}</Tag>}
            {warningOf(person)}
          </Group>
        ) : (
          <Group gap="sm" wrap="nowrap" miw={130}>
            <Switch
              aria-label={t("addOn.seatFor", { addOn: name, name: person.user.username || person.user.name })}
              checked={holds(person)}
              disabled={readOnly || (!holds(person) && !assignable(person))}
              onChange={() => (holds(person) ? open(unassignDialog([person])) : assign(person))}
            />
            {warningOf(person) ?? (
              <Tag tone={stateTones[stateOf(person)]}>
                {person.eligible ? stateNames[stateOf(person)] : t("seat.notEligible")}
              </Tag>
            )}
          </Group>
        ),
    },
    { title: t("common.role"), cell: ({ highestRole }) => t.roleName(highestRole) },
    { title: t("addOn.lastUsed"), cell: (person) => <DayOrNever date={seatOf(person)?.lastUsedAt} /> },
  ];
  const toolbar = (
    <>
      <SearchField label={t("people.search")} />
      <Filter
        param="state"
        label={t("addOn.filterByState")}
        unset={t("addOn.allStates")}
        choices={stateNames}
      />
      {inLine ? (
        <Text c="dimmed" px="xs">
          {t("addOn.lineOrder")}
        </Text>
      ) : (
        <SortField />
      )}
      <ExportButton path={seatsCsv(root)} list={list} />
    </>
  );
  return (
    <DataTable
      label={t("addOn.seats", { addOn: name })}
      answer={answer}
      connection={answer.data?.group?.addOnPurchase?.line ?? answer.data?.group?.people}
      paging={paging}
      total={(size) => t("people.total", size)}
      toolbar={toolbar}
      empty={<NoMatches />}
      identify={({ user }) => user}
      columns={columns}
      reread={async (userIds) => (await ask(People, { ...variables, userIds })).group?.people?.nodes}
      actions={readOnly ? lookups : actions}
    />
  );
}
