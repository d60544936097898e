import { Checkbox, Text } from "@mantine/core";
import { useState } from "react";
import { mutate } from "../../api/client";
import { say } from "../../api/product";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { MemberRowFragment as Member, SetSuspendedInput } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { RemoveMembers } from "../../group/groupDialogs";
import { SuspensionAfterRemoval } from "../../group/SuspensionAfterRemoval";
import { Notice } from "../../ui/marks";
import { shared, useEdits } from "../../ui/useEdits";
import { day, hasChildren, nameList, roleName, utcDay, who } from "../../ui/words";
import { ExpiryField, RoleField } from "./accessFields";

const UpdateMembers = graphql(`
  mutation UpdateMembers($input: UpdateMembersInput!) {
    updateMembers(input: $input) {
      id
    }
  }
`);

const SetSuspended = graphql(`
  mutation SetSuspended($input: SetSuspendedInput!) {
    setSuspended(input: $input) {
      id
    }
  }
`);

interface Props {
  members: Member[];
}

const usersOf = (members: Member[]) => members.map(({ user }) => user);
const names = (members: Member[]) => who(usersOf(members));
const target = (group: { id: string }, members: Member[]) => ({
  groupId: group.id,
  userIds: members.map(({ user }) => user.id),
});

export const suspension = (root: { id: string }, members: Member[], suspended: boolean) => ({
  ...target(root, members),
  suspended,
});

export const setSuspended = (input: SetSuspendedInput) => mutate(SetSuspended, { input });

/** Says whom a change of direct memberships reaches in a way that its user may not expect. */
function Caveats({ members }: Props) {
  const group = useGroup();
  const viewer = useViewer();
  const heirs = members.filter(({ source }) => source.id !== group.id).map(({ user }) => user);
  return (
    <>
      {members.some(({ user }) => user.id === viewer?.id) && (
        <Notice tone="warn">This changes your own access{members.length > 1 && " too"}.</Notice>
      )}
      {heirs.length > 0 && (
        <Notice tone="info">
          This is about the direct role only. {nameList(heirs)} will keep the higher role inherited from
          above.
        </Notice>
      )}
    </>
  );
}

export function RoleDialog({ members }: Props) {
  const group = useGroup();
  const roles = members.map(({ directRole, role }) => directRole ?? role);
  const { values, changes, unchanged, edit } = useEdits({ role: shared(roles) });
  const input = { ...target(group, members), ...changes };
  return (
    <ChangeDialog
      title={`Change the role of ${names(members)}`}
      details={roles.map((role) => roleName(role))}
      submit="Save"
      disabled={unchanged}
      done={`Changed the role of ${names(members)} to ${values.role ? roleName(values.role) : ""}.`}
      change={!unchanged && { updateMembers: input }}
      onSubmit={() => mutate(UpdateMembers, { input })}
    >
      <RoleField
        value={values.role}
        onChange={(role) => edit({ role })}
        description={`Applies in ${group.name} and everything below it.`}
      />
      <Caveats members={members} />
    </ChangeDialog>
  );
}

export function ExpiryDialog({ members }: Props) {
  const group = useGroup();
  const dates = members.map(({ directExpiresOn }) => directExpiresOn ?? null);
  const present = shared(dates);
  const differ = present === undefined;
  const { values, changes, unchanged, edit } = useEdits({ expiresOn: present });
  const input = { ...target(group, members), ...changes };
  return (
    <ChangeDialog
      title={`Change the expiry of ${names(members)}`}
      details={dates.map((date) => (date ? day(date) : "Never"))}
      submit="Save"
      disabled={unchanged}
      done={`Changed the expiry of ${names(members)} to ${values.expiresOn ? utcDay(values.expiresOn) : "never"}.`}
      change={!unchanged && { updateMembers: input }}
      onSubmit={() => mutate(UpdateMembers, { input })}
    >
      <ExpiryField
        value={values.expiresOn ?? ""}
        // Where dates differ the field starts empty, so empty can't also mean never.
        onChange={(date) => edit({ expiresOn: date || (differ ? undefined : null) })}
        description={differ ? "It applies to all of them." : undefined}
      />
      {differ && (
        <Checkbox
          label="Never, for all of them"
          checked={values.expiresOn === null}
          onChange={({ target }) => edit({ expiresOn: target.checked ? null : undefined })}
        />
      )}
      <Caveats members={members} />
    </ChangeDialog>
  );
}

export function SuspendDialog({ members }: Props) {
  const { root } = useGroup();
  const input = suspension(root, members, true);
  return (
    <ChangeDialog
      title={`Suspend ${names(members)}?`}
      submit="Suspend"
      danger
      done={`Suspended ${names(members)}.`}
      change={{ setSuspended: input }}
      onSubmit={() => setSuspended(input)}
    >
      <Text>
        They lose access to everything in {root.name}. Their memberships are kept, so you can reinstate them
        later.
      </Text>
    </ChangeDialog>
  );
}

export function ReinstateDialog({ members }: Props) {
  const input = suspension(useGroup().root, members, false);
  return (
    <ChangeDialog
      title={`Reinstate ${names(members)}?`}
      submit="Reinstate"
      done={`Reinstated ${names(members)}.`}
      change={{ setSuspended: input }}
      onSubmit={() => setSuspended(input)}
    />
  );
}

export function RemoveDialog({ members }: Props) {
  const group = useGroup();
  const managed = members.filter((member) => member.managedByDirectory).map(({ user }) => user);
  const [keepBelow, setKeepBelow] = useState(false);
  const input = { ...target(group, members), keepBelow };
  return (
    <ChangeDialog
      title={`Remove ${names(members)}?`}
      submit="Remove"
      danger
      done={`Removed ${names(members)}.`}
      change={{ removeMembers: input }}
      onSubmit={() => mutate(RemoveMembers, { input })}
    >
      <Text>
        {group.parent
          ? `They lose their membership of ${group.name}, but not a role that they inherit from above.`
          : `They lose their membership of ${group.name}.`}
      </Text>
      <SuspensionAfterRemoval rows={members} />
      {hasChildren(group.kind) && (
        <Checkbox
          label={say`Keep their memberships of subgroups and projects`}
          checked={keepBelow}
          onChange={({ target }) => setKeepBelow(target.checked)}
        />
      )}
      {!group.parent && managed.length > 0 && (
        <Notice tone="info">
          Your directory manages {nameList(managed)}, and won’t learn of this. Deactivate them there instead,
          which also keeps them from joining by a link or a domain.
        </Notice>
      )}
      <Caveats members={members} />
    </ChangeDialog>
  );
}
