import { useApi } from "../../api/useApi";
import { graphql } from "../../gql";
import type { JoinInput, OfferFragment } from "../../gql/graphql";
import { enterProduct } from "../../group/productUrl";
import type { Words } from "../../language/words";

graphql(`
  fragment Offer on JoinOffer {
    groupId
    groupName
    rootGroupName
    role
    needsApproval
    joinedPath
    unusable
    request {
      ...OwnRequest
    }
  }
`);

const Join = graphql(`
  mutation Join($input: JoinInput!) {
    join(input: $input) {
      groupId
      state
    }
  }
`);

export function useJoin() {
  const api = useApi();
  return async (input: JoinInput) => {
    const { groupId, state } = (await api.mutate(Join, { input })).join;
    if (state === "GRANTED") await enterProduct(api, groupId);
    return state;
  };
}

export const joinLabel = (t: Words, { needsApproval }: OfferFragment) =>
  needsApproval ? t("join.ask") : t("join.submit");
