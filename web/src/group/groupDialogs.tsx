import { Text, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useState } from "react";
import { useLocation } from "wouter";
import { product } from "../api/product";
import { useApi } from "../api/useApi";
import { useLiveQuery } from "../api/useLiveQuery";
import { useViewer } from "../api/viewer";
import { graphql } from "../gql";
import type { GroupKind, GroupLinkFragment } from "../gql/graphql";
import { useWords } from "../language/useWords";
import { FormDialog } from "../ui/dialogs";
import { ChoiceField } from "../ui/fields";
import { useEdits } from "../ui/useEdits";
import { ChangeDialog } from "./ChangeDialog";
import { useGroup } from "./context";
import { hasChildren, kindOf } from "./kinds";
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
  const t = useWords();
  return (
    <>
      <TextInput
        label={t("group.name")}
        required
        data-autofocus
        value={name}
        onChange={({ target }) => edit({ name: target.value })}
      />
      <TextInput
        label={t("group.path")}
        description={`/groups/${parent ? `${parent.fullPath}/` : ""}${path || "…"}`}
        required
        value={path}
        onChange={({ target }) => edit({ path: target.value })}
      />
    </>
  );
}

export function CreateGroupDialog({ parent }: { parent?: GroupLinkFragment }) {
  const t = useWords();
  const { ask, mutate } = useApi();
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
      title={parent ? t("group.newChild") : t("group.new")}
      submit={t("group.create")}
      done={t("group.created", { name })}
      onSubmit={create}
    >
      <NamingFields parent={parent} name={name} path={path} edit={edit} />
      {parent && product.hasSubgroups && product.hasProjects && (
        <ChoiceField<GroupKind>
          label={t("group.kindLabel")}
          choices={{
            GROUP: t("group.kind", { kind: "subgroup" }),
            PROJECT: t("group.kind", { kind: "project" }),
          }}
          value={kind}
          onChange={setKind}
        />
      )}
    </FormDialog>
  );
}

export function RenameGroupDialog() {
  const t = useWords();
  const { mutate } = useApi();
  const group = useGroup();
  const { values, changes, unchanged, edit } = useEdits({
    name: group.name,
    path: group.fullPath.split("/").at(-1) ?? "",
  });
  return (
    <FormDialog
      title={t("group.rename", { kind: kindOf(group) })}
      submit={t("common.save")}
      disabled={unchanged}
      done={
        changes.name
          ? t("group.renamed", { name: changes.name })
          : t("group.pathChanged", { path: values.path })
      }
      onSubmit={() => mutate(UpdateGroup, { input: { groupId: group.id, ...changes } })}
    >
      <NamingFields parent={group.parent} {...values} edit={edit} />
      <Text c="dimmed">{t("group.pathWarning")}</Text>
    </FormDialog>
  );
}

export function DeleteGroupDialog() {
  const t = useWords();
  const { mutate } = useApi();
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
      title={t("deleteGroup.title", { name })}
      submit={t("group.delete", { kind: kindOf({ kind, parent }) })}
      danger
      disabled={typed !== fullPath}
      done={t("deleteGroup.done", { name })}
      onSubmit={remove}
    >
      <Text>{hasChildren(kind) ? t("deleteGroup.warningWithChildren") : t("deleteGroup.warning")}</Text>
      <TextInput
        label={t("deleteGroup.confirm", { path: fullPath })}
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
  const t = useWords();
  const kept = useLiveQuery(InheritedRole, { parentId, userId }).data?.group?.member;
  return kept && t("leave.keptRole", { role: t.roleName(kept.role), place: kept.source.name });
}

export function LeaveDialog() {
  const t = useWords();
  const { mutate } = useApi();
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
      title={t("leave.title", { place: name })}
      submit={t("leave.submit")}
      danger
      done={
        inherited
          ? t("leave.doneWithRole", { place: name, role: t.roleName(inherited) })
          : t("leave.done", { place: name })
      }
      onSubmit={leave}
    >
      <Text>
        {hasChildren(kind) ? t("leave.hereAndBelow") : t("leave.here")}{" "}
        {inherited && viewer ? <KeptRole parentId={parent.id} userId={viewer.id} /> : t("leave.comingBack")}
      </Text>
    </ChangeDialog>
  );
}
