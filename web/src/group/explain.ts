import { useLiveQuery } from "../api/useLiveQuery";
import { graphql } from "../gql";
import type { ExplainQueryVariables } from "../gql/graphql";

const Explain = graphql(`
  query Explain($groupId: ID!, $userId: ID, $addOn: String) {
    explain(groupId: $groupId, userId: $userId, addOn: $addOn) {
      allowed
      cause
      summary
    }
  }
`);

/** Why someone may or may not use the plan, or an add-on. Without `userId` it is about the viewer. */
export function useExplanation(about: ExplainQueryVariables) {
  const { data, error } = useLiveQuery(Explain, about);
  return { explanation: data?.explain, error };
}
