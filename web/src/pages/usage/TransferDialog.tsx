import { Group, Paper, Radio, Text, TextInput } from "@mantine/core";
import { useDebouncedValue, useInputState } from "@mantine/hooks";
import { Search } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { useLiveQuery } from "../../api/useLiveQuery";
import { graphql } from "../../gql";
import { useGroup } from "../../group/context";
import { FormDialog } from "../../ui/dialogs";
import { Pending } from "../../ui/layout";
import { UserLabel } from "../../ui/marks";
import { AddOnPeopleDocument, seatOf } from "./seats";

const Transfer = graphql(`
  mutation TransferSeat($input: TransferSeatInput!) {
    transferSeat(input: $input) {
      assigned
    }
  }
`);

interface User {
  id: string;
  name: string;
}

export function TransferDialog({ addOn, from }: { addOn: string; from: User }) {
  const { root } = useGroup();
  const [typed, setTyped] = useInputState("");
  const [search] = useDebouncedValue(typed.trim(), 200);
  const [to, setTo] = useState<User>();
  // The newest members are the likeliest to have no seat.
  const { data, error } = useLiveQuery(AddOnPeopleDocument, {
    id: root.id,
    addOn,
    search: search || null,
    sort: "JOINED_DESC",
    first: 100,
  });
  const candidates = data?.group?.people?.nodes
    .filter((person) => seatOf(person, addOn)?.state !== "ASSIGNED")
    .slice(0, 5);
  return (
    <FormDialog
      title={`Transfer the seat of ${from.name}`}
      submit="Transfer"
      disabled={!to}
      done={`Transferred the seat to ${to?.name ?? ""}.`}
      onSubmit={() =>
        mutate(Transfer, { input: { groupId: root.id, addOn, fromUserId: from.id, toUserId: to?.id ?? "" } })
      }
    >
      <TextInput
        type="search"
        label="Give it to"
        placeholder="Search people"
        leftSection={<Search size={16} />}
        data-autofocus
        value={typed}
        onChange={setTyped}
      />
      <Paper className="rows" role="radiogroup" aria-label="People without a seat">
        {!candidates && <Pending error={error} />}
        {candidates?.length === 0 && (
          <Text c="dimmed">Found nobody without a seat. Search by name or username.</Text>
        )}
        {candidates?.map(({ user, suspended }) => (
          <Group component="label" key={user.id} wrap="nowrap" py={8}>
            <Radio name="to" size="xs" checked={to?.id === user.id} onChange={() => setTo(user)} />
            <UserLabel user={user} suspended={suspended} />
          </Group>
        ))}
      </Paper>
      <Text c="dimmed">
        {from.name} loses the seat{to && ` to ${to.name}`}, and won’t get another automatically.
      </Text>
    </FormDialog>
  );
}
