import { TextInput } from "@mantine/core";
import type { Role } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { ChoiceField } from "../../ui/fields";
import { daysFromNow, roleChoices } from "../../ui/words";

interface RoleProps {
  /** Undefined until a role is chosen. */
  value: Role | undefined;
  onChange: (role: Role) => void;
  description: string;
}

/** Offers the roles that the viewer may grant here. */
export function RoleField({ value, onChange, description }: RoleProps) {
  const roles = useGroup().permissions.grantableRoles;
  const choices = roleChoices(roles);
  // Someone may hold a role that the viewer can take away but not give.
  const chosen = value && roles.includes(value) ? value : "";
  return (
    <ChoiceField<Role>
      label="Role"
      description={description}
      choices={chosen ? choices : { "": "Choose a role", ...choices }}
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
  return (
    <TextInput
      type="date"
      label="Access expires"
      description={`Access ends as this day begins, in UTC. ${description ?? "Empty for never."}`}
      min={daysFromNow(1)}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
