import { TextInput } from "@mantine/core";
import { daysFromNow } from "../../api/clock";
import type { Role } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { ChoiceField } from "../../ui/fields";

interface RoleProps {
  /** Undefined until a role is chosen. */
  value: Role | undefined;
  onChange: (role: Role) => void;
  description: string;
}

/** Offers the roles that the viewer may grant here. */
export function RoleField({ value, onChange, description }: RoleProps) {
  const t = useWords();
  const roles = useGroup().permissions.grantableRoles;
  const choices = t.roleChoices(roles);
  // Someone may hold a role that the viewer can take away but not give.
  const chosen = value && roles.includes(value) ? value : "";
  return (
    <ChoiceField<Role>
      label={t("common.role")}
      description={description}
      choices={chosen ? choices : { "": t("field.chooseRole"), ...choices }}
      value={chosen}
      onChange={(role) => role && onChange(role)}
    />
  );
}

interface ExpiryProps {
  value: string;
  onChange: (day: string) => void;
  description?: string;
}

export function ExpiryField({ value, onChange, description }: ExpiryProps) {
  const t = useWords();
  return (
    <TextInput
      type="date"
      label={t("field.expiry")}
      description={`${t("field.expiryHint")} ${description ?? t("field.expiryEmpty")}`}
      min={daysFromNow(1)}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
