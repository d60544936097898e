import { mutate } from "../../api/client";
import type { Named } from "../../api/errors";
import { graphql } from "../../gql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useAddOn, useGroup } from "../../group/context";
import { who } from "../../ui/words";

export const Assign = graphql(`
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

interface Props {
  addOn: string;
  users: Named[];
}

export function AssignDialog({ addOn, users }: Props) {
  const { root } = useGroup();
  const { name } = useAddOn(addOn);
  const input = { groupId: root.id, addOn, userIds: users.map(({ id }) => id) };
  return (
    <ChangeDialog
      title={`Assign ${name} to ${who(users)}?`}
      submit="Assign"
      done={`Assigned ${name} to ${who(users)}.`}
      change={{ assignSeats: input }}
      onSubmit={() => mutate(Assign, { input })}
    />
  );
}

export function UnassignDialog({ addOn, users }: Props) {
  const { root } = useGroup();
  const input = { groupId: root.id, addOn, userIds: users.map(({ id }) => id) };
  return (
    <ChangeDialog
      title={`Unassign ${who(users)}?`}
      submit="Unassign"
      danger
      done={`Unassigned ${who(users)}.`}
      change={{ unassignSeats: input }}
      onSubmit={() => mutate(Unassign, { input })}
    />
  );
}
