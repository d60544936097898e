import { Text, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useState } from "react";
import { useLocation } from "wouter";
import { ask, mutate } from "../api/client";
import { product, say } from "../api/product";
import { useLiveQuery } from "../api/useLiveQuery";
import { useViewer } from "../api/viewer";
import { graphql } from "../gql";
import type { GroupKind, GroupLinkFragment } from "../gql/graphql";
import { FormDialog } from "../ui/dialogs";
import { ChoiceField } from "../ui/fields";
import { useEdits } from "../ui/useEdits";
import { hasChildren, kindName, roleName } from "../ui/words";
import { ChangeDialog } from "./ChangeDialog";
import { useGroup } from "./context";
import { membersPath, suggestPath } from "./paths";

const CreateGroup = graphql(`
  mutation CreateGroup($input: CreateGroupInput!) {
    createGroup(input: $input) {
      fullPath
    }
  }
`);

const GroupAtPath = graphql(`
  query GroupAtPath($fullPath: String!) {
    group(fullPath: $fullPath) {
      ...GroupLink
    }
  }
`);

const InheritedRole = graphql(`
  query InheritedRole($parentId: ID!, $userId: ID!) {
    group(id: $parentId) {
      member(userId: $userId) {
        role
        source {
          name
        }
      }
    }
  }
`);

const UpdateGroup = graphql(`
  mutation UpdateGroup($input: UpdateGroupInput!) {
    updateGroup(input: $input) {
      fullPath
    }
  }
`);

const DeleteGroup = graphql(`
  mutation DeleteGroup($groupId: ID!) {
    deleteGroup(input: { groupId: $groupId })
  }
`);

// It asks for nothing that someone who has just left may no longer read.
export const RemoveMembers = graphql(`
  mutation RemoveMembers($input: RemoveMembersInput!) {
    removeMembers(input: $input) {
      id
    }
  }
`);

interface Naming {
  name: string;
  path: string;
}

interface NamingFieldsProps extends Naming {
  parent?: GroupLinkFragment | null;
  edit: (typed: Partial<Naming>) => void;
}

function NamingFields({ parent, name, path, edit }: NamingFieldsProps) {
  return (
    <>
      <TextInput
        label="Name"
        required
        data-autofocus
        value={name}
        onChange={({ target }) => edit({ name: target.value })}
      />
      <TextInput
        label="Path"
        description={`/groups/${parent ? `${parent.fullPath}/` : ""}${path || "…"}`}
        required
        value={path}
        onChange={({ target }) => edit({ path: target.value })}
      />
    </>
  );
}

export function CreateGroupDialog({ parent }: { parent?: GroupLinkFragment }) {
  const { values, edit } = useEdits<Partial<Naming>>({});
  // The path follows the name until one is typed.
  const { name = "", path = suggestPath(name) } = values;
  const [kind, setKind] = useState<GroupKind>(parent && !product.hasSubgroups ? "PROJECT" : "GROUP");
  const [, navigate] = useLocation();
  const madeUnseen = async () => {
    const fullPath = parent ? `${parent.fullPath}/${path.trim()}` : path.trim();
    const { group } = await ask(GroupAtPath, { fullPath });
    return group?.name === name.trim() && group.kind === kind ? group : undefined;
  };
  const create = async (afterLostReply: boolean) => {
    const input = { name, path, kind, parentId: parent?.id };
    const earlier = afterLostReply ? await madeUnseen() : undefined;
    navigate(membersPath(earlier ?? (await mutate(CreateGroup, { input })).createGroup));
  };
  return (
    <FormDialog
      title={parent ? say`New subgroup or project` : say`New group`}
      submit="Create"
      done={`Created ${name}.`}
      onSubmit={create}
    >
      <NamingFields parent={parent} name={name} path={path} edit={edit} />
      {parent && product.hasSubgroups && product.hasProjects && (
        <ChoiceField<GroupKind>
          label="Kind"
          choices={{ GROUP: say`Subgroup`, PROJECT: say`Project` }}
          value={kind}
          onChange={setKind}
        />
      )}
    </FormDialog>
  );
}

export function RenameGroupDialog() {
  const group = useGroup();
  const { values, changes, unchanged, edit } = useEdits({
    name: group.name,
    path: group.fullPath.split("/").at(-1) ?? "",
  });
  return (
    <FormDialog
      title={`Rename ${kindName(group)}`}
      submit="Save"
      disabled={unchanged}
      done={changes.name ? `Renamed to ${changes.name}.` : `Changed the path to ${values.path}.`}
      onSubmit={() => mutate(UpdateGroup, { input: { groupId: group.id, ...changes } })}
    >
      <NamingFields parent={group.parent} {...values} edit={edit} />
      <Text c="dimmed">If you change the path, links to the old one stop working.</Text>
    </FormDialog>
  );
}

export function DeleteGroupDialog() {
  const { id, name, kind, fullPath, parent } = useGroup();
  const [typed, setTyped] = useInputState("");
  const [, navigate] = useLocation();
  const remove = async () => {
    await mutate(DeleteGroup, { groupId: id });
    // Without a role in the parent, its user may no longer be able to see it.
    navigate(parent?.viewerRole ? membersPath(parent) : "/", { replace: true });
  };
  return (
    <ChangeDialog
      change={{ deleteGroup: { groupId: id } }}
      title={`Delete ${name}?`}
      submit={`Delete ${kindName({ kind, parent })}`}
      danger
      disabled={typed !== fullPath}
      done={`Deleted ${name}.`}
      onSubmit={remove}
    >
      <Text>
        {hasChildren(kind)
          ? say`This deletes its subgroups and projects too. It can’t be undone.`
          : "It can’t be undone."}
      </Text>
      <TextInput
        label={`Type ${fullPath} to confirm`}
        data-autofocus
        autoComplete="off"
        value={typed}
        onChange={setTyped}
      />
    </ChangeDialog>
  );
}

/** Says which role the viewer keeps from above, and where it was granted. */
function KeptRole({ parentId, userId }: { parentId: string; userId: string }) {
  const kept = useLiveQuery(InheritedRole, { parentId, userId }).data?.group?.member;
  return kept && `You keep the role ${roleName(kept.role)}, inherited from ${kept.source.name}.`;
}

export function LeaveDialog() {
  const { id, name, kind, parent } = useGroup();
  const viewer = useViewer();
  const [, navigate] = useLocation();
  const inherited = parent?.viewerRole;
  const input = { groupId: id, userIds: viewer ? [viewer.id] : [] };
  const leave = async () => {
    await mutate(RemoveMembers, { input });
    if (!inherited) navigate("/", { replace: true });
  };
  return (
    <ChangeDialog
      change={{ removeMembers: input }}
      title={`Leave ${name}?`}
      submit="Leave"
      danger
      done={inherited ? `Your role in ${name} is now ${roleName(inherited)}.` : `You left ${name}.`}
      onSubmit={leave}
    >
      <Text>
        {hasChildren(kind)
          ? "You give up your membership here and in everything below."
          : "You give up your membership here."}{" "}
        {inherited && viewer ? (
          <KeptRole parentId={parent.id} userId={viewer.id} />
        ) : (
          "To come back, you need to be invited again."
        )}
      </Text>
    </ChangeDialog>
  );
}
