import { Checkbox, Text } from "@mantine/core";
import { Ban, CalendarClock, LogOut, RotateCcw, Shield, UserMinus } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { report } from "../../api/useAction";
import { graphql } from "../../gql";
import type { MemberRowFragment as Member } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { LeaveDialog, RemoveMembers } from "../../group/groupDialogs";
import { useHistoryAction } from "../../group/Timeline";
import { useViewer } from "../../shell/Shell";
import type { Action } from "../../ui/DataTable";
import { FormDialog, useOpenDialog } from "../../ui/dialogs";
import { roleNames, rolesUpTo, who } from "../../ui/words";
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

type Members = [Member, ...Member[]];

const names = (members: Members) => who(members.map(({ user }) => user));
const subjects = (group: { id: string }, members: Members) => ({
  groupId: group.id,
  userIds: members.map(({ user }) => user.id),
});

export function useMemberActions(): Action<Member>[] {
  const group = useGroup();
  const viewer = useViewer();
  const open = useOpenDialog();
  const { manageUpTo, manageSeats, leave } = group.permissions;
  const self = (member: Member) => member.user.id === viewer?.id;
  const managed = (member: Member) =>
    member.source.id === group.id && rolesUpTo(manageUpTo).includes(member.role);
  const reinstate = (members: Members) =>
    report(
      mutate(SetSuspended, { input: { ...subjects(group.root, members), suspended: false } }),
      `Reinstated ${names(members)}.`,
    );
  return [
    {
      label: "Change role",
      icon: Shield,
      bulk: true,
      applies: managed,
      run: (members) => open(<RoleDialog members={members} />),
    },
    {
      label: "Change expiry",
      icon: CalendarClock,
      bulk: true,
      applies: managed,
      run: (members) => open(<ExpiryDialog members={members} />),
    },
    useHistoryAction(),
    {
      label: "Suspend",
      icon: Ban,
      bulk: true,
      applies: (member) => manageSeats && !member.suspended && !self(member),
      run: (members) => open(<SuspendDialog members={members} />),
    },
    {
      label: "Reinstate",
      icon: RotateCcw,
      bulk: true,
      applies: (member) => manageSeats && member.suspended,
      run: reinstate,
    },
    {
      label: "Remove",
      icon: UserMinus,
      danger: true,
      bulk: true,
      applies: (member) => managed(member) && !self(member),
      run: (members) => open(<RemoveDialog members={members} />),
    },
    {
      label: "Leave",
      icon: LogOut,
      danger: true,
      applies: (member) => leave && self(member),
      run: () => open(<LeaveDialog />),
    },
  ];
}

function RoleDialog({ members }: { members: Members }) {
  const group = useGroup();
  const [role, setRole] = useState(members[0].role);
  return (
    <FormDialog
      title={`Change the role of ${names(members)}`}
      submit="Save"
      done={`Changed the role of ${names(members)} to ${roleNames[role]}.`}
      onSubmit={() => mutate(UpdateMembers, { input: { ...subjects(group, members), role } })}
    >
      <RoleField
        value={role}
        onChange={setRole}
        description={`Applies in ${group.name} and everything below it.`}
      />
    </FormDialog>
  );
}

function ExpiryDialog({ members }: { members: Members }) {
  const group = useGroup();
  const [expiresOn, setExpiresOn] = useState(members[0].expiresOn ?? "");
  return (
    <FormDialog
      title={`Change the expiry of ${names(members)}`}
      submit="Save"
      done={`Changed the expiry of ${names(members)}.`}
      onSubmit={() =>
        mutate(UpdateMembers, { input: { ...subjects(group, members), expiresOn: expiresOn || null } })
      }
    >
      <ExpiryField value={expiresOn} onChange={setExpiresOn} />
    </FormDialog>
  );
}

function SuspendDialog({ members }: { members: Members }) {
  const { root } = useGroup();
  return (
    <FormDialog
      title={`Suspend ${names(members)}?`}
      submit="Suspend"
      danger
      done={`Suspended ${names(members)}.`}
      onSubmit={() => mutate(SetSuspended, { input: { ...subjects(root, members), suspended: true } })}
    >
      <Text>
        They lose access to everything in {root.name} and give up their seats. Their memberships are kept, so
        you can reinstate them later.
      </Text>
    </FormDialog>
  );
}

function RemoveDialog({ members }: { members: Members }) {
  const group = useGroup();
  const [keepBelow, setKeepBelow] = useState(false);
  return (
    <FormDialog
      title={`Remove ${names(members)}?`}
      submit="Remove"
      danger
      done={`Removed ${names(members)}.`}
      onSubmit={() => mutate(RemoveMembers, { input: { ...subjects(group, members), keepBelow } })}
    >
      <Text>
        They lose their membership of {group.name}. If it is their last in {group.root.name}, their seats are
        freed for others.
      </Text>
      {group.kind === "GROUP" && (
        <Checkbox
          label="Keep their memberships of subgroups and projects"
          checked={keepBelow}
          onChange={({ target }) => setKeepBelow(target.checked)}
        />
      )}
    </FormDialog>
  );
}
