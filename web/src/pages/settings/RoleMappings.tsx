import { Group, Stack, Text, TextInput, Title } from "@mantine/core";
import { mutate } from "../../api/client";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { DirectoryFragment } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { SmallButton } from "../../ui/controls";
import { useOpenDialog } from "../../ui/dialogs";
import { Tag } from "../../ui/marks";
import { useEdits } from "../../ui/useEdits";
import { firstRole, roleName } from "../../ui/words";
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
  const open = useOpenDialog();
  // Staff may only read them.
  const edits = Boolean(useViewer());
  return (
    <Stack gap="xs">
      <Group justify="space-between">
        <Title order={3} fz="md">
          Roles
        </Title>
        {edits && <SmallButton onClick={() => open(<MappingDialog />)}>Add a mapping</SmallButton>}
      </Group>
      <Text c="dimmed">
        Someone who is in several of your directory’s groups gets the highest of their roles.
      </Text>
      {mappings.map((mapping) => {
        const { directoryGroup, role, pushed } = mapping;
        const name = directoryGroup ?? "Everyone else";
        return (
          <Group key={directoryGroup ?? ""} role="group" aria-label={name} gap="xs">
            <Text fw={550} flex="1 1 160px" style={{ overflowWrap: "anywhere" }}>
              <bdi>{name}</bdi> {directoryGroup && !pushed && <Tag>Not pushed yet</Tag>}
            </Text>
            <Text>{roleName(role)}</Text>
            {edits && (
              <SmallButton onClick={() => open(<MappingDialog mapping={mapping} />)}>Change</SmallButton>
            )}
            {edits && directoryGroup && (
              <SmallButton onClick={() => open(<EndDialog directoryGroup={directoryGroup} />)}>
                Remove
              </SmallButton>
            )}
          </Group>
        );
      })}
    </Stack>
  );
}

function titleOf(mapping?: Mapping) {
  if (!mapping) return "Map a directory group to a role";
  return mapping.directoryGroup
    ? `Change the role of ${mapping.directoryGroup}`
    : "Change the role of everyone else";
}

/** Without `mapping`, it makes a new one. */
function MappingDialog({ mapping }: { mapping?: Mapping }) {
  const offered = useJoinRoles();
  const { values, unchanged, edit } = useEdits({ name: "", role: mapping?.role ?? firstRole(offered) });
  const directoryGroup = mapping ? mapping.directoryGroup : values.name.trim();
  const input = { groupId: useGroup().id, directoryGroup, role: values.role };
  const ready = mapping ? !unchanged : directoryGroup !== "";
  return (
    <ChangeDialog
      title={titleOf(mapping)}
      submit="Save"
      disabled={!ready}
      done="Saved the role."
      change={ready && { mapDirectoryGroup: input }}
      onSubmit={() => mutate(MapGroup, { input })}
    >
      {!mapping && (
        <TextInput
          label="Name in the directory"
          description="It needn’t have been pushed yet."
          required
          data-autofocus
          value={values.name}
          onChange={({ target }) => edit({ name: target.value })}
        />
      )}
      <JoinRoleField value={values.role} onChange={(role) => edit({ role })} />
      {directoryGroup !== null && (
        <Text c="dimmed">
          Those who are members already get the role shortly after you save, which may change your bill.
        </Text>
      )}
    </ChangeDialog>
  );
}

function EndDialog({ directoryGroup }: { directoryGroup: string }) {
  const input = { groupId: useGroup().id, directoryGroup };
  return (
    <ChangeDialog
      title={`Stop giving a role to ${directoryGroup}?`}
      submit="Remove"
      danger
      done={`${directoryGroup} no longer gives a role.`}
      change={{ mapDirectoryGroup: input }}
      onSubmit={() => mutate(MapGroup, { input })}
    >
      <Text>Those who have their role by this mapping may get a lower one shortly after you remove it.</Text>
    </ChangeDialog>
  );
}
