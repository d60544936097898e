import type { RequestRowFragment as Request } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { roleName } from "../../ui/words";

export const askerOf = ({ id, user, email }: Request) => ({ id, name: user?.name ?? email ?? "" });

/** Words what a request asks for. */
export function useRequestLabel() {
  const { id, addOnPurchases } = useGroup();
  return ({ kind, role, addOn, groupId, groupName }: Request) => {
    if (role && kind === "ROLE") {
      return groupId === id ? `Become ${roleName(role)}` : `Become ${roleName(role)} in ${groupName}`;
    }
    if (role) return groupId === id ? `Join as ${roleName(role)}` : `Join ${groupName} as ${roleName(role)}`;
    return `${addOnPurchases?.find((purchase) => purchase.addOn === addOn)?.name ?? addOn} seat`;
  };
}
