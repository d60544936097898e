import { mutate } from "../../api/client";
import { graphql } from "../../gql";
import type { JoinInput, OfferFragment } from "../../gql/graphql";
import { enterProduct } from "../../group/productUrl";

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

export async function join(input: JoinInput) {
  const { groupId, state } = (await mutate(Join, { input })).join;
  if (state === "GRANTED") await enterProduct(groupId);
  return state;
}

export const joinLabel = ({ needsApproval }: OfferFragment) => (needsApproval ? "Ask to join" : "Join");
