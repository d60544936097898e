import { Button } from "@mantine/core";
import { announce, report } from "../../api/useAction";
import { useApi } from "../../api/useApi";
import { useFeed } from "../../api/useFeed";
import { graphql } from "../../gql";
import type { OwnRequestFragment, RequestState } from "../../gql/graphql";
import { useWords } from "../../language/useWords";
import type { MessageId } from "../../language/words";
import { Tag, type Tone } from "../../ui/marks";

graphql(`
  fragment OwnRequest on Request {
    id
    groupId
    state
    source
    note
  }
`);

const OwnRequestChanges = graphql(`
  subscription OwnRequestChanges($requestId: ID!) {
    viewerRequestChanged(requestId: $requestId) {
      state
    }
  }
`);

const Withdraw = graphql(`
  mutation WithdrawRequest($input: WithdrawRequestInput!) {
    withdrawRequest(input: $input) {
      state
    }
  }
`);

export const states: Record<RequestState, { label: MessageId; tone: Tone }> = {
  PENDING: { label: "request.pending", tone: "info" },
  WAITING_FOR_SEAT: { label: "request.waitingForSeat", tone: "warn" },
  GRANTED: { label: "request.granted", tone: "good" },
  DECLINED: { label: "request.declined", tone: "bad" },
  WITHDRAWN: { label: "request.withdrawn", tone: "neutral" },
};

export const isOpen = ({ state }: { state: RequestState }) =>
  state === "PENDING" || state === "WAITING_FOR_SEAT";

export function StateTag({ state }: { state: RequestState }) {
  const t = useWords();
  return <Tag tone={states[state].tone}>{t(states[state].label)}</Tag>;
}

/** Keeps the page up to date with a request to a group whose other changes the viewer can't follow. */
export function useOwnRequestFeed(request: OwnRequestFragment | null | undefined) {
  useFeed(OwnRequestChanges, request && isOpen(request) ? { requestId: request.id } : false);
}

/** Nothing for a request that the directory made, which isn't the viewer's to take back. */
export function WithdrawButton({ request: { id, groupId, source } }: { request: OwnRequestFragment }) {
  const t = useWords();
  const { mutate } = useApi();
  if (source === "DIRECTORY") return null;
  const withdraw = async () => {
    const { state } = (await mutate(Withdraw, { input: { groupId, requestId: id } })).withdrawRequest;
    announce(t("request.afterWithdrawing", { state }));
  };
  return (
    <Button variant="default" flex="none" onClick={() => report(withdraw())}>
      {t("request.withdraw")}
    </Button>
  );
}
