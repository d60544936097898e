import { mutate } from "../api/client";
import { say } from "../api/product";
import { report } from "../api/useAction";
import { graphql } from "../gql";

const TakeOver = graphql(`
  mutation TakeOverScimTokens($input: ScimTokenInput!) {
    takeOverScimTokens(input: $input) {
      id
    }
  }
`);

/** Makes the directory's tokens the viewer's. */
export const takeOverTokens = (groupId: string) =>
  report(mutate(TakeOver, { input: { groupId } }), say`The tokens now last while you are an owner.`);
