import { report } from "../api/useAction";
import { useApi } from "../api/useApi";
import { graphql } from "../gql";
import { useWords } from "../language/useWords";

const TakeOver = graphql(`
  mutation TakeOverScimTokens($input: ScimTokenInput!) {
    takeOverScimTokens(input: $input) {
      id
    }
  }
`);

/** Gives a function that makes the directory's tokens the viewer's. */
export function useTakeOverTokens() {
  const t = useWords();
  const { mutate } = useApi();
  return (groupId: string) =>
    report(mutate(TakeOver, { input: { groupId } }), t("directory.tokensTakenOver"));
}
