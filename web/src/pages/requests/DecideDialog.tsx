import { Text } from "@mantine/core";
import { useApi } from "../../api/useApi";
import { graphql } from "../../gql";
import type { RequestRowFragment as Request, RequestState } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { who } from "../../language/people";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import type { Some } from "../../ui/rowActions";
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
function outcomes(t: Words, decided: Request[]) {
  return (Object.keys(states) as RequestState[])
    .flatMap((state) => {
      const askers = decided.filter((one) => one.state === state).map(askerOf);
      return askers.length > 0
        ? t("requests.outcome", { state: t(states[state].label), names: t.nameList(askers) })
        : [];
    })
    .join(" ");
}

export function DecideDialog({ all, approve }: { all: Some<Request>; approve: boolean }) {
  const t = useWords();
  const { mutate } = useApi();
  const { id: groupId } = useGroup();
  const labelOf = useRequestLabel();
  const input = { groupId, approve, requestIds: all.map(({ id }) => id) };

  return (
    <ChangeDialog
      title={t(approve ? "requests.approveTitle" : "requests.declineTitle", who(all.map(askerOf)))}
      details={all.map(labelOf)}
      submit={approve ? t("requests.approve") : t("requests.decline")}
      danger={!approve}
      change={{ decideRequests: input }}
      onSubmit={() => mutate(Decide, { input })}
      done={({ decideRequests }) => outcomes(t, decideRequests)}
    >
      {all.length === 1 && <Text fw={550}>{labelOf(all[0])}</Text>}
      {!approve && <Text>{t("requests.declineHint", { count: all.length })}</Text>}
    </ChangeDialog>
  );
}
