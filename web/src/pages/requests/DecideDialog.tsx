import { Text } from "@mantine/core";
import { mutate } from "../../api/client";
import { graphql } from "../../gql";
import type { RequestRowFragment as Request, RequestState } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import type { Some } from "../../ui/rowActions";
import { count, nameList } from "../../ui/words";
import { states } from "./states";
import { askerOf, useRequestLabel } from "./wording";

const Decide = graphql(`
  mutation DecideRequests($input: DecideRequestsInput!) {
    decideRequests(input: $input) {
      ...RequestRow
    }
  }
`);

/** What became of each, which is not what was asked for if seats ran out or someone else was first. */
function outcomes(decided: Request[]) {
  return (Object.keys(states) as RequestState[])
    .flatMap((state) => {
      const askers = decided.filter((one) => one.state === state).map(askerOf);
      return askers.length > 0 ? `${states[state].label}: ${nameList(askers)}.` : [];
    })
    .join(" ");
}

export function DecideDialog({ all, approve }: { all: Some<Request>; approve: boolean }) {
  const { id: groupId } = useGroup();
  const labelOf = useRequestLabel();
  const input = { groupId, approve, requestIds: all.map(({ id }) => id) };
  const verb = approve ? "Approve" : "Decline";
  const named = all.length === 1 ? `the request of ${askerOf(all[0]).name}` : count(all.length, "request");
  return (
    <ChangeDialog
      title={`${verb} ${named}?`}
      details={all.map(labelOf)}
      submit={verb}
      danger={!approve}
      change={{ decideRequests: input }}
      onSubmit={() => mutate(Decide, { input })}
      done={({ decideRequests }) => outcomes(decideRequests)}
    >
      {all.length === 1 && <Text fw={550}>{labelOf(all[0])}</Text>}
      {!approve && <Text>They can ask again.</Text>}
    </ChangeDialog>
  );
}
