import { mutate } from "../api/client";
import { say } from "../api/product";
import { report } from "../api/useAction";
import { useLiveQuery } from "../api/useLiveQuery";
import { useViewer } from "../api/viewer";
import { graphql } from "../gql";
import { SmallButton } from "../ui/controls";
import { Notice } from "../ui/marks";
import { nameList } from "../ui/words";
import { useGroup } from "./context";

export const TakeOverScimTokens = graphql(`
  mutation TakeOverScimTokens($input: ScimTokenInput!) {
    takeOverScimTokens(input: $input) {
      id
    }
  }
`);

const ScimTokenOwners = graphql(`
  query ScimTokenOwners($id: ID!) {
    group(id: $id) {
      scim {
        tokens {
          owner {
            id
          }
        }
      }
    }
  }
`);

interface Props {
  users: { id: string; name: string }[];
}

function Warning({ users }: Props) {
  const { root } = useGroup();
  const viewer = useViewer();
  const tokens = useLiveQuery(ScimTokenOwners, { id: root.id }).data?.group?.scim?.tokens ?? [];
  const holders = users.filter(({ id }) => tokens.some(({ owner }) => owner?.id === id));
  if (holders.length === 0) return null;
  const takeOver = viewer && !users.some(({ id }) => id === viewer.id) && (
    <SmallButton
      onClick={() =>
        report(mutate(TakeOverScimTokens, { input: { groupId: root.id } }), "Took over the token.")
      }
    >
      Take it over
    </SmallButton>
  );
  return (
    <Notice tone="warn" action={takeOver}>
      Your directory’s SCIM token depends on {nameList(holders)} being {say`an owner`}. Without that it stops
      adding people and removing leavers, unless {say`another owner`} takes the token over first.
    </Notice>
  );
}

/** Warns, in a dialog that may end these users' ownership of the top-level group, of their SCIM tokens. */
export function TokenWarning(props: Props) {
  const { parent, permissions } = useGroup();
  return !parent && permissions.administer ? <Warning {...props} /> : null;
}
