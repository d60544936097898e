import { Group, Switch, Text } from "@mantine/core";
import { ArrowRightLeft, CircleMinus, CirclePlus } from "lucide-react";
import { ask, mutate } from "../../api/client";
import { report } from "../../api/useAction";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useReadOnly } from "../../api/viewer";
import { graphql } from "../../gql";
import type { SeatRowFragment as Person, SeatState } from "../../gql/graphql";
import { type AddOn, useFamily, useGroup } from "../../group/context";
import { seatsCsv } from "../../group/paths";
import { type Column, DataTable } from "../../ui/DataTable";
import { useOpenDialog } from "../../ui/dialogs";
import { ExportButton } from "../../ui/downloads";
import { Filter, SearchField, SortField, useChoice, useSort } from "../../ui/fields";
import { NoMatches, useListParams } from "../../ui/List";
import { dayOrNever, Tag, type Tone, UserLabel } from "../../ui/marks";
import type { Action } from "../../ui/rowActions";
import { day, roleName } from "../../ui/words";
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

const stateNames: Record<SeatState, string> = {
  ASSIGNED: "Assigned",
  WAITING: "Waiting",
  RELEASED: "Released",
  UNASSIGNED: "No seat",
};
const stateTones: Record<SeatState, Tone> = {
  ASSIGNED: "good",
  WAITING: "warn",
  RELEASED: "neutral",
  UNASSIGNED: "neutral",
};

const usersOf = (rows: Person[]) => rows.map(({ user }) => user);

export function AddOnPeople({ addOn: purchase }: { addOn: AddOn }) {
  const { addOn, name, active } = purchase;
  const types = useFamily(purchase);
  const { root } = useGroup();
  const open = useOpenDialog();
  const { search, searching, after, paging } = useListParams();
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
      `Assigned ${name} to ${user.name}.`,
      [user],
    );
  const unassignDialog = (rows: Person[]) => <UnassignDialog addOn={addOn} users={usersOf(rows)} />;

  /** Says so if a seat that is held doesn't work, or is about to go. */
  const warningOf = (person: Person) => {
    if (!holds(person)) return undefined;
    if (!active) return <Tag>Not active</Tag>;
    const reclaimAt = seatOf(person)?.reclaimAt;
    return reclaimAt ? <Tag tone="warn">On notice until {day(reclaimAt)}</Tag> : undefined;
  };

  const lookups = useLookups();
  const readOnly = useReadOnly();
  const actions: Action<Person>[] = [
    {
      label: "Assign seat",
      icon: CirclePlus,
      bulk: true,
      applies: assignable,
      dialog: (rows) => <AssignDialog addOn={addOn} users={usersOf(rows)} />,
      // Within a family it may take a seat away, which the dialog says first.
      run: types.length > 1 ? undefined : assign,
    },
    {
      label: "Transfer seat",
      icon: ArrowRightLeft,
      applies: (person) => active && holds(person),
      dialog: ([{ user }]) => <TransferDialog addOn={addOn} from={user} />,
    },
    ...lookups,
    {
      label: "Unassign seat",
      icon: CircleMinus,
      danger: true,
      bulk: true,
      // Without automatic assignment, only those whom an inviter named wait, and Unassign ends their wait.
      applies: (person) => holds(person) || (!purchase.autoAssign && stateOf(person) === "WAITING"),
      dialog: unassignDialog,
    },
  ];
  const columns: Column<Person>[] = [
    { title: "Person", cell: ({ user, suspended }) => <UserLabel user={user} suspended={suspended} /> },
    {
      title: "Seat",
      cell: (person) =>
        types.length > 1 ? (
          <Group gap="sm" wrap="nowrap">
            <SeatType types={types} person={person} />
            {stateOf(person) === "WAITING" && <Tag tone="warn">Waiting for {name}</Tag>}
            {warningOf(person)}
          </Group>
        ) : (
          <Group gap="sm" wrap="nowrap" miw={130}>
            <Switch
              aria-label={`${name} seat for ${person.user.username || person.user.name}`}
              checked={holds(person)}
              disabled={readOnly || (!holds(person) && !assignable(person))}
              onChange={() => (holds(person) ? open(unassignDialog([person])) : assign(person))}
            />
            {warningOf(person) ?? (
              <Tag tone={stateTones[stateOf(person)]}>
                {person.eligible ? stateNames[stateOf(person)] : "Not eligible"}
              </Tag>
            )}
          </Group>
        ),
    },
    { title: "Role", cell: ({ highestRole }) => roleName(highestRole) },
    { title: "Last used", cell: (person) => dayOrNever(seatOf(person)?.lastUsedAt) },
  ];
  const toolbar = (
    <>
      <SearchField label="Search people" />
      <Filter param="state" label="Filter by state" unset="All states" choices={stateNames} />
      {inLine ? (
        <Text c="dimmed" px="xs">
          Next in line first
        </Text>
      ) : (
        <SortField />
      )}
      <ExportButton path={seatsCsv(root)} list={list} />
    </>
  );
  return (
    <DataTable
      label={`${name} seats`}
      answer={answer}
      connection={answer.data?.group?.addOnPurchase?.line ?? answer.data?.group?.people}
      paging={paging}
      counts={["person", "people"]}
      toolbar={toolbar}
      empty={<NoMatches />}
      identify={({ user }) => user}
      columns={columns}
      reread={async (userIds) => (await ask(People, { ...variables, userIds })).group?.people?.nodes}
      actions={readOnly ? lookups : actions}
    />
  );
}
