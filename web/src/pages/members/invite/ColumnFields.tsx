import { Stack } from "@mantine/core";
import type { Role } from "../../../gql/graphql";
import { useGroup } from "../../../group/context";
import { useWords } from "../../../language/useWords";
import { ChoiceField } from "../../../ui/fields";
import { Caption } from "../../../ui/marks";
import css from "./invite.module.css";
import type { Report, Source } from "./send";

interface Props {
  found: NonNullable<Report["columns"]>;
  source: Source;
  onChange: (source: Source) => void;
}

const labels = {
  email: "import.emailColumn",
  role: "import.roleColumn",
  status: "import.statusColumn",
  expiresOn: "import.expiryColumn",
} as const;

/** Shows which columns the server took and what it made of each role value, and lets both be changed. */
export function ColumnFields({ found, source, onChange }: Props) {
  const t = useWords();
  // While the server is unsure of one column, it reports none as taken.
  const unread = found.unread.map((header) => t("import.header", { header }));
  const decided = Boolean(found.email);
  return (
    <Stack gap="xs">
      <div className={`columns ${css.choices}`}>
        {(["email", "role", "status", "expiresOn"] as const).map((kind) => {
          const headers = kind === "email" ? found.headers : ["", ...found.headers];
          const taken = headers.indexOf(source.columns[kind] ?? found[kind] ?? "");
          const open = taken < 0 || (!decided && source.columns[kind] == null);
          const choices = Object.fromEntries(
            headers.map((header, index) => [index, header || t("import.noColumn")]),
          );
          return (
            <ChoiceField
              key={kind}
              size="xs"
              label={t(labels[kind])}
              choices={open ? { ...choices, "": t("import.notChosen") } : choices}
              value={open ? "" : String(taken)}
              onChange={(index) =>
                onChange({ ...source, columns: { ...source.columns, [kind]: headers[Number(index)] } })
              }
            />
          );
        })}
      </div>
      {found.roleValues.length > 0 && <RoleValues found={found} source={source} onChange={onChange} />}
      {unread.length > 0 && <Caption>{t("import.unread", { headers: t.series(unread) })}</Caption>}
    </Stack>
  );
}

function RoleValues({ found, source, onChange }: Props) {
  const t = useWords();
  const grantable = useGroup().permissions.grantableRoles;
  return (
    <div className={`columns ${css.choices}`}>
      {found.roleValues.map(({ value, role: read }) => {
        const others = source.roles.filter((mapping) => mapping.value !== value);
        const role = source.roles.find((mapping) => mapping.value === value)?.role ?? read;
        const choices = t.roleChoices(role ? [...grantable, role] : grantable);
        return (
          <ChoiceField<Role>
            key={value}
            size="xs"
            label={t("import.valueMeans", { value })}
            choices={role ? choices : { "": t("import.notChosen"), ...choices }}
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
