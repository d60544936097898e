import { Button } from "@mantine/core";
import { mutate } from "../../api/client";
import { announce, report } from "../../api/useAction";
import { useFeed } from "../../api/useFeed";
import { graphql } from "../../gql";
import type { OwnRequestFragment, RequestState } from "../../gql/graphql";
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

export const states: Record<RequestState, { label: string; tone: Tone }> = {
  PENDING: { label: "Needs approval", tone: "info" },
  WAITING_FOR_SEAT: { label: "Waiting for a seat", tone: "warn" },
  GRANTED: { label: "Granted", tone: "good" },
  DECLINED: { label: "Declined", tone: "bad" },
  WITHDRAWN: { label: "Withdrawn", tone: "neutral" },
};

export const isOpen = ({ state }: { state: RequestState }) =>
  state === "PENDING" || state === "WAITING_FOR_SEAT";

export function StateTag({ state }: { state: RequestState }) {
  return <Tag tone={states[state].tone}>{states[state].label}</Tag>;
}

/** Keeps the page up to date with a request to a group whose other changes the viewer can't follow. */
export function useOwnRequestFeed(request: OwnRequestFragment | null | undefined) {
  useFeed(OwnRequestChanges, request && isOpen(request) ? { requestId: request.id } : false);
}

/** Nothing for a request that the directory made, which isn't the viewer's to take back. */
export function WithdrawButton({ request: { id, groupId, source } }: { request: OwnRequestFragment }) {
  if (source === "DIRECTORY") return null;
  const withdraw = async () => {
    const { state } = (await mutate(Withdraw, { input: { groupId, requestId: id } })).withdrawRequest;
    announce(state === "WITHDRAWN" ? "Your request is withdrawn." : `It was already ${state.toLowerCase()}.`);
  };
  return (
    <Button variant="default" flex="none" onClick={() => report(withdraw())}>
      Withdraw request
    </Button>
  );
}
