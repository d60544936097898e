import type { Named } from "../../api/errors";
import { useApi } from "../../api/useApi";
import { graphql } from "../../gql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useAddOn, useGroup } from "../../group/context";
import { who } from "../../language/people";
import { useWords } from "../../language/useWords";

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
  const t = useWords();
  const { mutate } = useApi();
  const { root } = useGroup();
  const { name } = useAddOn(addOn);
  const input = { groupId: root.id, addOn, userIds: users.map(({ id }) => id) };
  return (
    <ChangeDialog
      title={t("assign.title", { addOn: name, ...who(users) })}
      submit={t("assign.submit")}
      done={t("assign.done", { addOn: name, ...who(users) })}
      change={{ assignSeats: input }}
      onSubmit={() => mutate(Assign, { input })}
    />
  );
}

export function UnassignDialog({ addOn, users }: Props) {
  const t = useWords();
  const { mutate } = useApi();
  const { root } = useGroup();
  const input = { groupId: root.id, addOn, userIds: users.map(({ id }) => id) };
  return (
    <ChangeDialog
      title={t("unassign.title", who(users))}
      submit={t("unassign.submit")}
      danger
      done={t("unassign.done", who(users))}
      change={{ unassignSeats: input }}
      onSubmit={() => mutate(Unassign, { input })}
    />
  );
}
