import { Text, TextInput } from "@mantine/core";
import { useInputState } from "@mantine/hooks";
import { useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { mutate } from "../api/client";
import { graphql } from "../gql";
import type { GroupKind, GroupLinkFragment } from "../gql/graphql";
import { useViewer } from "../shell/Shell";
import { FormDialog } from "../ui/dialogs";
import { ChoiceField } from "../ui/fields";
import { kindNames } from "../ui/words";
import { useGroup } from "./context";
import { membersPath } from "./paths";

const CreateGroup = graphql(`
  mutation CreateGroup($input: CreateGroupInput!) {
    createGroup(input: $input) {
      fullPath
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

const suggestPath = (name: string) =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join("-") ?? "";

/** A name, and a path that follows it until one is typed. */
function useNaming(parent?: GroupLinkFragment | null, current?: GroupLinkFragment) {
  const [name, setName] = useInputState(current?.name ?? "");
  const [typedPath, setPath] = useState(current?.fullPath.split("/").at(-1));
  const path = typedPath ?? suggestPath(name);
  const fields = (
    <>
      <TextInput label="Name" required withAsterisk={false} data-autofocus value={name} onChange={setName} />
      <TextInput
        label="Path"
        description={`/groups/${parent ? `${parent.fullPath}/` : ""}${path || "…"}`}
        inputWrapperOrder={["label", "input", "description"]}
        required
        withAsterisk={false}
        value={path}
        onChange={({ target }) => setPath(target.value)}
      />
    </>
  );
  return { name, path, fields };
}

export function CreateGroupDialog({ parent }: { parent?: GroupLinkFragment }) {
  const { name, path, fields } = useNaming(parent);
  const [kind, setKind] = useState<GroupKind>("GROUP");
  const create = async () => {
    const { createGroup } = await mutate(CreateGroup, { input: { name, path, kind, parentId: parent?.id } });
    navigate(membersPath(createGroup));
  };
  return (
    <FormDialog
      title={parent ? "New subgroup or project" : "New group"}
      submit="Create"
      done={`Created ${name}.`}
      onSubmit={create}
    >
      {fields}
      {parent && (
        <ChoiceField<GroupKind>
          label="Kind"
          choices={{ GROUP: "Subgroup", PROJECT: "Project" }}
          value={kind}
          onChange={setKind}
        />
      )}
    </FormDialog>
  );
}

export function RenameGroupDialog() {
  const group = useGroup();
  const { name, path, fields } = useNaming(group.parent, group);
  const rename = async () => {
    const { updateGroup } = await mutate(UpdateGroup, { input: { groupId: group.id, name, path } });
    if (updateGroup.fullPath !== group.fullPath) navigate(membersPath(updateGroup), { replace: true });
  };
  return (
    <FormDialog
      title={`Rename ${kindNames[group.kind]}`}
      submit="Save"
      done={`Renamed to ${name}.`}
      onSubmit={rename}
    >
      {fields}
      <Text c="dimmed">If you change the path, links to the old one stop working.</Text>
    </FormDialog>
  );
}

export function DeleteGroupDialog() {
  const { id, name, kind, fullPath, parent } = useGroup();
  const [typed, setTyped] = useInputState("");
  const remove = async () => {
    await mutate(DeleteGroup, { groupId: id });
    navigate(parent ? membersPath(parent) : "/", { replace: true });
  };
  return (
    <FormDialog
      title={`Delete ${name}?`}
      submit={`Delete ${kindNames[kind]}`}
      danger
      disabled={typed !== fullPath}
      done={`Deleted ${name}.`}
      onSubmit={remove}
    >
      <Text>
        This deletes {kind === "GROUP" && "its subgroups and projects, and "}its memberships and pending
        invitations. People who belong nowhere else lose their seats. It can’t be undone.
      </Text>
      <TextInput
        label={`Type ${fullPath} to confirm`}
        data-autofocus
        autoComplete="off"
        value={typed}
        onChange={setTyped}
      />
    </FormDialog>
  );
}

export function LeaveDialog() {
  const { id, name, kind } = useGroup();
  const viewer = useViewer();
  const leave = async () => {
    await mutate(RemoveMembers, { input: { groupId: id, userIds: viewer ? [viewer.id] : [] } });
    navigate("/");
  };
  return (
    <FormDialog title={`Leave ${name}?`} submit="Leave" danger done={`You left ${name}.`} onSubmit={leave}>
      <Text>
        You give up your membership here{kind === "GROUP" && " and in everything below"}, and any seat that
        depends on it. To come back, you need to be invited again.
      </Text>
    </FormDialog>
  );
}
