import { Group, Switch, Text } from "@mantine/core";
import { ArrowRightLeft, CircleMinus, CirclePlus } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { report } from "../../api/useAction";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import type { SeatRowFragment as Person, SeatState } from "../../gql/graphql";
import { type AddOn, useGroup } from "../../group/context";
import { seatsCsv } from "../../group/paths";
import { useHistoryAction } from "../../group/Timeline";
import { type Action, type Column, DataTable } from "../../ui/DataTable";
import { FormDialog, useOpenDialog } from "../../ui/dialogs";
import { ExportLink, Filter, SearchField, SortField, useChoice, useSort } from "../../ui/fields";
import { List, NoMatches, useListParams } from "../../ui/List";
import { Quiet, Tag, type Tone, UserLabel } from "../../ui/marks";
import { day, people, roleNames, who } from "../../ui/words";
import { AddOnPeopleDocument, seatOf } from "./seats";
import { TransferDialog } from "./TransferDialog";

const Assign = graphql(`
  mutation AssignSeats($input: SeatsInput!) {
    assignSeats(input: $input) {
      assigned
    }
  }
`);

const Unassign = graphql(`
  mutation UnassignSeats($input: SeatsInput!) {
    unassignSeats(input: $input) {
      assigned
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

export function AddOnPeople({ addOn: { addOn, name } }: { addOn: AddOn }) {
  const { root } = useGroup();
  const open = useOpenDialog();
  const { variables, paging } = useListParams();
  const seatState = useChoice<SeatState>("state", stateNames);
  const inLine = seatState === "WAITING";
  const sort = useSort();
  const { data, error } = useLiveQuery(AddOnPeopleDocument, {
    ...variables,
    id: root.id,
    addOn,
    seatState,
    sort: inLine ? "JOINED_ASC" : sort,
    first: 25,
  });

  const stateOf = (person: Person) => seatOf(person, addOn)?.state ?? "UNASSIGNED";
  const holds = (person: Person) => stateOf(person) === "ASSIGNED";
  const names = (rows: Person[]) => who(rows.map(({ user }) => user));
  const setSeats = (rows: Person[], on: boolean) => {
    const input = { groupId: root.id, addOn, userIds: rows.map(({ user }) => user.id) };
    return on ? mutate(Assign, { input }) : mutate(Unassign, { input });
  };
  const unassign = (rows: Person[]) =>
    open(
      <FormDialog
        title={`Unassign ${names(rows)}?`}
        submit="Unassign"
        danger
        done={`Unassigned ${names(rows)}.`}
        onSubmit={() => setSeats(rows, false)}
      >
        <Text>
          They lose {name} at once, and won’t get it back automatically. Freed seats go to anyone who is
          waiting.
        </Text>
      </FormDialog>,
    );

  const actions: Action<Person>[] = [
    {
      label: "Assign seat",
      icon: CirclePlus,
      bulk: true,
      applies: (person) => !holds(person),
      run: (rows) => report(setSeats(rows, true), `Assigned ${name} to ${names(rows)}.`),
    },
    {
      label: "Transfer seat",
      icon: ArrowRightLeft,
      applies: holds,
      run: ([{ user }]) => open(<TransferDialog addOn={addOn} from={user} />),
    },
    useHistoryAction(),
    { label: "Unassign seat", icon: CircleMinus, danger: true, bulk: true, applies: holds, run: unassign },
  ];
  const columns: Column<Person>[] = [
    { title: "Person", cell: ({ user, suspended }) => <UserLabel user={user} suspended={suspended} /> },
    {
      title: "Seat",
      cell: (person) => (
        <Group gap="sm" wrap="nowrap" miw={130}>
          <SeatSwitch
            label={`${name} seat for ${person.user.username}`}
            person={person}
            held={holds(person)}
            set={(on) => setSeats([person], on)}
          />
          <Tag tone={stateTones[stateOf(person)]}>{stateNames[stateOf(person)]}</Tag>
        </Group>
      ),
    },
    { title: "Role", cell: ({ highestRole }) => roleNames[highestRole] },
    {
      title: "Last used",
      cell: (person) => {
        const at = seatOf(person, addOn)?.lastUsedAt;
        return at ? day(at) : <Quiet>Never</Quiet>;
      },
    },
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
      <ExportLink href={`${seatsCsv(root)}?${new URLSearchParams({ addOn })}`} />
    </>
  );
  return (
    <List
      connection={data?.group?.people}
      error={error}
      paging={paging}
      total={people}
      toolbar={toolbar}
      empty={<NoMatches />}
    >
      {(rows) => (
        <DataTable
          label={`${name} seats`}
          rows={rows}
          identify={({ user }) => user}
          columns={columns}
          actions={actions}
        />
      )}
    </List>
  );
}

interface SeatSwitchProps {
  label: string;
  person: Person;
  held: boolean;
  set: (on: boolean) => Promise<unknown>;
}

/** Moves at once, then follows the server: back on a refusal, or with the first row fetched after the change. */
function SeatSwitch({ label, person, held, set }: SeatSwitchProps) {
  const [wish, setWish] = useState<{ on: boolean; granted?: boolean }>();
  const [seen, see] = useState(person);
  if (seen !== person) {
    see(person);
    if (wish?.granted) setWish(undefined);
  }
  const change = async (on: boolean) => {
    setWish({ on });
    try {
      await set(on);
      setWish({ on, granted: true });
    } catch (error) {
      setWish(undefined);
      throw error;
    }
  };
  return (
    <Switch
      aria-label={label}
      withThumbIndicator={false}
      checked={wish?.on ?? held}
      onChange={({ target }) => report(change(target.checked))}
    />
  );
}
