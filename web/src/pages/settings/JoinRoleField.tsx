import type { Role } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { ChoiceField } from "../../ui/fields";
import { ownerRole, roleChoices } from "../../ui/words";

/** The roles that the viewer may give by a link or a domain, which an owner's never is. */
export function useJoinRoles() {
  return useGroup().permissions.grantableRoles.filter((role) => role !== ownerRole);
}

export function JoinRoleField({ value, onChange }: { value: Role; onChange: (role: Role) => void }) {
  return (
    <ChoiceField<Role> label="Role" choices={roleChoices(useJoinRoles())} value={value} onChange={onChange} />
  );
}
