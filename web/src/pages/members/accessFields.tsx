import { TextInput } from "@mantine/core";
import type { Role } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { ChoiceField } from "../../ui/fields";
import { daysFromNow, roleNames, rolesUpTo } from "../../ui/words";

interface RoleProps {
  value: Role;
  onChange: (role: Role) => void;
  description: string;
}

/** Offers the roles that the viewer may grant here. */
export function RoleField(props: RoleProps) {
  const roles = rolesUpTo(useGroup().permissions.manageUpTo);
  const choices = Object.fromEntries(roles.map((role) => [role, roleNames[role]]));
  return (
    <ChoiceField
      label="Role"
      inputWrapperOrder={["label", "input", "description"]}
      choices={choices}
      {...props}
    />
  );
}

export function ExpiryField({ value, onChange }: { value: string; onChange: (day: string) => void }) {
  return (
    <TextInput
      type="date"
      label="Access expires"
      description="The first day without access. Empty for never."
      inputWrapperOrder={["label", "input", "description"]}
      min={daysFromNow(1)}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
