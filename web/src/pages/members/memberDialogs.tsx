import { Checkbox, Text } from "@mantine/core";
import { useState } from "react";
import { useApi } from "../../api/useApi";
import { useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { MemberRowFragment as Member } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { RemoveMembers } from "../../group/groupDialogs";
import { hasChildren } from "../../group/kinds";
import { SuspensionAfterRemoval } from "../../group/SuspensionAfterRemoval";
import { who } from "../../language/people";
import { useWords } from "../../language/useWords";
import { Notice } from "../../ui/marks";
import { shared, useEdits } from "../../ui/useEdits";
import { ExpiryField, RoleField } from "./accessFields";

const UpdateMembers = graphql(`
  mutation UpdateMembers($input: UpdateMembersInput!) {
    updateMembers(input: $input) {
      id
    }
  }
`);

export const SetSuspended = graphql(`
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
const whom = (members: Member[]) => who(usersOf(members));
const target = (group: { id: string }, members: Member[]) => ({
  groupId: group.id,
  userIds: members.map(({ user }) => user.id),
});

export const suspension = (root: { id: string }, members: Member[], suspended: boolean) => ({
  ...target(root, members),
  suspended,
});

/** Says whom a change of direct memberships reaches in a way that its user may not expect. */
function Caveats({ members }: Props) {
  const t = useWords();
  const group = useGroup();
  const viewer = useViewer();
  const heirs = members.filter(({ source }) => source.id !== group.id).map(({ user }) => user);
  return (
    <>
      {members.some(({ user }) => user.id === viewer?.id) && (
        <Notice tone="warn">{members.length > 1 ? t("members.ownAccessToo") : t("members.ownAccess")}</Notice>
      )}
      {heirs.length > 0 && (
        <Notice tone="info">
          {t("members.keepInherited", { count: heirs.length, names: t.nameList(heirs) })}
        </Notice>
      )}
    </>
  );
}

export function RoleDialog({ members }: Props) {
  const t = useWords();
  const { mutate } = useApi();
  const group = useGroup();
  const roles = members.map(({ directRole, role }) => directRole ?? role);
  const { values, changes, unchanged, edit } = useEdits({ role: shared(roles) });
  const input = { ...target(group, members), ...changes };
  return (
    <ChangeDialog
      title={t("changeRole.title", whom(members))}
      details={roles.map((role) => t.roleName(role))}
      submit={t("common.save")}
      disabled={unchanged}
      done={t("changeRole.done", { ...whom(members), role: values.role ? t.roleName(values.role) : "" })}
      change={!unchanged && { updateMembers: input }}
      onSubmit={() => mutate(UpdateMembers, { input })}
    >
      <RoleField
        value={values.role}
        onChange={(role) => edit({ role })}
        description={t("changeRole.hint", { place: group.name })}
      />
      <Caveats members={members} />
    </ChangeDialog>
  );
}

export function ExpiryDialog({ members }: Props) {
  const t = useWords();
  const { mutate } = useApi();
  const group = useGroup();
  const dates = members.map(({ directExpiresOn }) => directExpiresOn ?? null);
  const present = shared(dates);
  const differ = present === undefined;
  const { values, changes, unchanged, edit } = useEdits({ expiresOn: present });
  const input = { ...target(group, members), ...changes };
  return (
    <ChangeDialog
      title={t("changeExpiry.title", whom(members))}
      details={dates.map((date) => (date ? t.day(date) : t("date.never")))}
      submit={t("common.save")}
      disabled={unchanged}
      done={
        values.expiresOn
          ? t("changeExpiry.done", { ...whom(members), date: t.utcDay(values.expiresOn) })
          : t("changeExpiry.doneNever", whom(members))
      }
      change={!unchanged && { updateMembers: input }}
      onSubmit={() => mutate(UpdateMembers, { input })}
    >
      <ExpiryField
        value={values.expiresOn ?? ""}
        // Where dates differ the field starts empty, so empty can't also mean never.
        onChange={(date) => edit({ expiresOn: date || (differ ? undefined : null) })}
        description={differ ? t("changeExpiry.forAll") : undefined}
      />
      {differ && (
        <Checkbox
          label={t("changeExpiry.neverForAll")}
          checked={values.expiresOn === null}
          onChange={({ target }) => edit({ expiresOn: target.checked ? null : undefined })}
        />
      )}
      <Caveats members={members} />
    </ChangeDialog>
  );
}

export function SuspendDialog({ members }: Props) {
  const t = useWords();
  const { mutate } = useApi();
  const { root } = useGroup();
  const input = suspension(root, members, true);
  return (
    <ChangeDialog
      title={t("suspend.title", whom(members))}
      submit={t("suspend.action")}
      danger
      done={t("suspend.done", whom(members))}
      change={{ setSuspended: input }}
      onSubmit={() => mutate(SetSuspended, { input })}
    >
      <Text>{t("suspend.hint", { count: members.length, place: root.name })}</Text>
    </ChangeDialog>
  );
}

export function ReinstateDialog({ members }: Props) {
  const t = useWords();
  const { mutate } = useApi();
  const input = suspension(useGroup().root, members, false);
  return (
    <ChangeDialog
      title={t("reinstate.title", whom(members))}
      submit={t("reinstate.action")}
      done={t("reinstate.done", whom(members))}
      change={{ setSuspended: input }}
      onSubmit={() => mutate(SetSuspended, { input })}
    />
  );
}

export function RemoveDialog({ members }: Props) {
  const t = useWords();
  const { mutate } = useApi();
  const group = useGroup();
  const managed = members.filter((member) => member.managedByDirectory).map(({ user }) => user);
  const [keepBelow, setKeepBelow] = useState(false);
  const input = { ...target(group, members), keepBelow };
  return (
    <ChangeDialog
      title={t("removeMember.title", whom(members))}
      submit={t("common.remove")}
      danger
      done={t("removeMember.done", whom(members))}
      change={{ removeMembers: input }}
      onSubmit={() => mutate(RemoveMembers, { input })}
    >
      <Text>
        {t(group.parent ? "removeMember.hintBelow" : "removeMember.hint", {
          count: members.length,
          place: group.name,
        })}
      </Text>
      <SuspensionAfterRemoval rows={members} />
      {hasChildren(group.kind) && (
        <Checkbox
          label={t("removeMember.keepBelow")}
          checked={keepBelow}
          onChange={({ target }) => setKeepBelow(target.checked)}
        />
      )}
      {!group.parent && managed.length > 0 && (
        <Notice tone="info">
          {t("removeMember.managed", { count: managed.length, names: t.nameList(managed) })}
        </Notice>
      )}
      <Caveats members={members} />
    </ChangeDialog>
  );
}
