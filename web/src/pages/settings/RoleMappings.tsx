import { Group, Stack, Text, TextInput, Title } from "@mantine/core";
import { firstRole } from "../../api/roles";
import { useApi } from "../../api/useApi";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { DirectoryFragment } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import type { Words } from "../../language/words";
import { SmallButton } from "../../ui/controls";
import { useOpenDialog } from "../../ui/dialogs";
import { Tag } from "../../ui/marks";
import { useEdits } from "../../ui/useEdits";
import { JoinRoleField, useJoinRoles } from "./JoinRoleField";

const MapGroup = graphql(`
  mutation MapDirectoryGroup($input: MapDirectoryGroupInput!) {
    mapDirectoryGroup(input: $input) {
      id
    }
  }
`);

type Mapping = DirectoryFragment["roleMappings"][number];

/** The role of each of the directory's groups, and of everyone else whom it adds. */
export function RoleMappings({ mappings }: { mappings: Mapping[] }) {
  const t = useWords();
  const open = useOpenDialog();
  // Staff may only read them.
  const edits = Boolean(useViewer());
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Title order={3} fz="md">
          {t("mappings.title")}
        </Title>
        {edits && <SmallButton onClick={() => open(<MappingDialog />)}>{t("mappings.add")}</SmallButton>}
      </Group>
      <Text c="dimmed">{t("mappings.about")}</Text>
      {mappings.map((mapping) => {
        const { directoryGroup, role, pushed } = mapping;
        const name = directoryGroup ?? t("mappings.everyoneElse");
        return (
          <Group key={directoryGroup ?? ""} role="group" aria-label={name} gap="xs">
            <Text fw={550} flex="1 1 160px" style={{ overflowWrap: "anywhere" }}>
              <bdi>{name}</bdi> {directoryGroup && !pushed && <Tag>{t("mappings.notPushed")}</Tag>}
            </Text>
            <Text>{t.roleName(role)}</Text>
            {edits && (
              <SmallButton onClick={() => open(<MappingDialog mapping={mapping} />)}>
                {t("mappings.change")}
              </SmallButton>
            )}
            {edits && directoryGroup && (
              <SmallButton onClick={() => open(<EndDialog directoryGroup={directoryGroup} />)}>
                {t("common.remove")}
              </SmallButton>
            )}
          </Group>
        );
      })}
    </Stack>
  );
}

function titleOf(t: Words, mapping?: Mapping) {
  if (!mapping) return t("mappings.addTitle");
  return mapping.directoryGroup
    ? t("mappings.changeTitle", { directoryGroup: mapping.directoryGroup })
    : t("mappings.changeDefaultTitle");
}

/** Without `mapping`, it makes a new one. */
function MappingDialog({ mapping }: { mapping?: Mapping }) {
  const t = useWords();
  const { mutate } = useApi();
  const offered = useJoinRoles();
  const { values, unchanged, edit } = useEdits({ name: "", role: mapping?.role ?? firstRole(offered) });
  const directoryGroup = mapping ? mapping.directoryGroup : values.name.trim();
  const input = { groupId: useGroup().id, directoryGroup, role: values.role };
  const ready = mapping ? !unchanged : directoryGroup !== "";
  return (
    <ChangeDialog
      title={titleOf(t, mapping)}
      submit={t("common.save")}
      disabled={!ready}
      done={t("mappings.saved")}
      change={ready && { mapDirectoryGroup: input }}
      onSubmit={() => mutate(MapGroup, { input })}
    >
      {!mapping && (
        <TextInput
          label={t("mappings.name")}
          description={t("mappings.nameHint")}
          required
          data-autofocus
          value={values.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
      )}
      <JoinRoleField value={values.role} onChange={(role) => edit({ role })} />
      {directoryGroup !== null && <Text c="dimmed">{t("mappings.saveHint")}</Text>}
    </ChangeDialog>
  );
}

function EndDialog({ directoryGroup }: { directoryGroup: string }) {
  const t = useWords();
  const { mutate } = useApi();
  const input = { groupId: useGroup().id, directoryGroup };
  return (
    <ChangeDialog
      title={t("mappings.removeTitle", { directoryGroup })}
      submit={t("common.remove")}
      danger
      done={t("mappings.removed", { directoryGroup })}
      change={{ mapDirectoryGroup: input }}
      onSubmit={() => mutate(MapGroup, { input })}
    >
      <Text>{t("mappings.removeHint")}</Text>
    </ChangeDialog>
  );
}
