import { useRefreshEvery } from "../../api/refresh";
import type { Cause, OwnRequestFragment } from "../../gql/graphql";
import { useExplanation } from "../../group/explain";
import { useWords } from "../../language/useWords";
import { Notice } from "../../ui/marks";
import { states } from "../requests/states";

const ofRequests: Cause[] = ["AWAITING_APPROVAL", "WAITING_FOR_SEAT", "INVITED", "SUSPENDED"];

/** Where the viewer's open request to join stands. */
export function Progress({ request: { groupId, state } }: { request: OwnRequestFragment }) {
  const t = useWords();
  const { explanation } = useExplanation({ groupId });
  // No subscription tells someone who isn't in yet that the line has moved.
  useRefreshEvery(30_000, state === "WAITING_FOR_SEAT");
  // For a member of something below, the explanation is of the access that they have already.
  return explanation && ofRequests.includes(explanation.cause) ? explanation.summary : t(states[state].label);
}

const ofNewcomers: Cause[] = ["INVITED", "DECLINED", "DEACTIVATED", "SUSPENDED"];

/** What the viewer should know before they ask to join, if there is anything. */
export function Standing({ groupId }: { groupId: string }) {
  const { explanation } = useExplanation({ groupId });
  if (!explanation || !ofNewcomers.includes(explanation.cause)) return null;
  return <Notice tone="warn">{explanation.summary}</Notice>;
}
