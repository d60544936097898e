import type { RequestRowFragment as Request } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";

export const askerOf = ({ id, user, email }: Request) => ({ id, name: user?.name ?? email ?? "" });

/** Words what a request asks for. */
export function useRequestLabel() {
  const t = useWords();
  const { id, addOnPurchases } = useGroup();
  return ({ kind, role, addOn, groupId, groupName }: Request) => {
    if (role && kind === "ROLE") {
      return groupId === id
        ? t("requests.forRole", { role: t.roleName(role) })
        : t("requests.forRoleIn", { role: t.roleName(role), place: groupName });
    }
    if (role)
      return groupId === id
        ? t("requests.toJoin", { role: t.roleName(role) })
        : t("requests.toJoinPlace", { place: groupName, role: t.roleName(role) });
    return t("requests.forSeat", {
      addOn: addOnPurchases?.find((purchase) => purchase.addOn === addOn)?.name ?? addOn,
    });
  };
}
