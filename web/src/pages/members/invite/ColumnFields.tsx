import { Stack } from "@mantine/core";
import type { Role } from "../../../gql/graphql";
import { useGroup } from "../../../group/context";
import { ChoiceField } from "../../../ui/fields";
import { Caption } from "../../../ui/marks";
import { roleChoices } from "../../../ui/words";
import css from "./invite.module.css";
import type { Report, Source } from "./send";

interface Props {
  found: NonNullable<Report["columns"]>;
  source: Source;
  onChange: (source: Source) => void;
}

const labels = {
  email: "Email column",
  role: "Role column",
  status: "Status column",
  expiresOn: "Expiry column",
};

const quoted = (headers: string[]) => headers.map((header) => `“${header}”`).join(", ");

/** Shows which columns the server took and what it made of each role value, and lets both be changed. */
export function ColumnFields({ found, source, onChange }: Props) {
  // While the server is unsure of one column, it reports none as taken.
  const decided = Boolean(found.email);
  return (
    <Stack gap="xs">
      <div className={`columns ${css.choices}`}>
        {(["email", "role", "status", "expiresOn"] as const).map((kind) => {
          const headers = kind === "email" ? found.headers : ["", ...found.headers];
          const taken = headers.indexOf(source.columns[kind] ?? found[kind] ?? "");
          const open = taken < 0 || (!decided && source.columns[kind] == null);
          const choices = Object.fromEntries(headers.map((header, index) => [index, header || "None"]));
          return (
            <ChoiceField
              key={kind}
              size="xs"
              label={labels[kind]}
              choices={open ? { ...choices, "": "Not chosen" } : choices}
              value={open ? "" : String(taken)}
              onChange={(index) =>
                onChange({ ...source, columns: { ...source.columns, [kind]: headers[Number(index)] } })
              }
            />
          );
        })}
      </div>
      {found.roleValues.length > 0 && <RoleValues found={found} source={source} onChange={onChange} />}
      {found.unread.length > 0 && <Caption>Columns that are not read: {quoted(found.unread)}.</Caption>}
    </Stack>
  );
}

function RoleValues({ found, source, onChange }: Props) {
  const grantable = useGroup().permissions.grantableRoles;
  return (
    <div className={`columns ${css.choices}`}>
      {found.roleValues.map(({ value, role: read }) => {
        const others = source.roles.filter((mapping) => mapping.value !== value);
        const role = source.roles.find((mapping) => mapping.value === value)?.role ?? read;
        const choices = roleChoices(role ? [...grantable, role] : grantable);
        return (
          <ChoiceField<Role>
            key={value}
            size="xs"
            label={`“${value}” means`}
            choices={role ? choices : { "": "Not chosen", ...choices }}
            value={role ?? ""}
            onChange={(chosen) =>
              chosen && onChange({ ...source, roles: [...others, { value, role: chosen }] })
            }
          />
        );
      })}
    </div>
  );
}
