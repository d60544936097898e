import { ownerRole } from "../../api/roles";
import type { Role } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { ChoiceField } from "../../ui/fields";

/** The roles that the viewer may give by a link or a domain, which an owner's never is. */
export function useJoinRoles() {
  return useGroup().permissions.grantableRoles.filter((role) => role !== ownerRole);
}

export function JoinRoleField({ value, onChange }: { value: Role; onChange: (role: Role) => void }) {
  const t = useWords();
  return (
    <ChoiceField<Role>
      label={t("common.role")}
      choices={t.roleChoices(useJoinRoles())}
      value={value}
      onChange={onChange}
    />
  );
}
