import { Ban, CalendarClock, LogOut, RotateCcw, Shield, UserMinus } from "lucide-react";
import { rolesUpTo } from "../../api/roles";
import { announce, report } from "../../api/useAction";
import { useApi } from "../../api/useApi";
import { useViewer } from "../../api/viewer";
import type { MemberRowFragment as Member } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import { LeaveDialog } from "../../group/groupDialogs";
import { goesBeyond, Preview, usePreviewVariables } from "../../group/preview";
import { who } from "../../language/people";
import { useWords } from "../../language/useWords";
import { useOpenDialog } from "../../ui/dialogs";
import type { Action } from "../../ui/rowActions";
import { useLookups } from "../customers/lookups";
import {
  ExpiryDialog,
  ReinstateDialog,
  RemoveDialog,
  RoleDialog,
  SetSuspended,
  SuspendDialog,
  suspension,
} from "./memberDialogs";

export function useMemberActions(): Action<Member>[] {
  const t = useWords();
  const { ask, mutate } = useApi();
  const { root, permissions } = useGroup();
  const viewer = useViewer();
  const { manageUpTo, suspend, leave } = permissions;
  const self = (member: Member) => member.user.id === viewer?.id;
  const managed = ({ directRole }: Member) => rolesUpTo(manageUpTo).some((role) => role === directRole);
  const suspendable = ({ highestRole }: Member) =>
    suspend && rolesUpTo(root.permissions.manageUpTo).some((role) => role === highestRole);
  const open = useOpenDialog();
  const variablesOf = usePreviewVariables();
  /** Opens the dialog only if there is something to warn of. */
  const reinstate = async (member: Member) => {
    const input = suspension(root, [member], false);
    if (goesBeyond(await ask(Preview, variablesOf({ setSuspended: input })))) {
      open(<ReinstateDialog members={[member]} />);
      return;
    }
    await mutate(SetSuspended, { input });
    announce(t("reinstate.done", who([member.user])));
  };
  return [
    {
      label: t("changeRole.action"),
      icon: Shield,
      bulk: true,
      applies: managed,
      dialog: (members) => <RoleDialog members={members} />,
    },
    {
      label: t("changeExpiry.action"),
      icon: CalendarClock,
      bulk: true,
      applies: managed,
      dialog: (members) => <ExpiryDialog members={members} />,
    },
    ...useLookups(),
    {
      label: t("suspend.action"),
      icon: Ban,
      bulk: true,
      applies: (member) => suspendable(member) && !member.suspended && !self(member),
      dialog: (members) => <SuspendDialog members={members} />,
    },
    {
      label: t("reinstate.action"),
      icon: RotateCcw,
      bulk: true,
      applies: (member) => suspendable(member) && member.suspended,
      dialog: (members) => <ReinstateDialog members={members} />,
      run: (member) => report(reinstate(member), undefined, [member.user]),
    },
    {
      label: t("common.remove"),
      icon: UserMinus,
      danger: true,
      bulk: true,
      applies: (member) => managed(member) && !self(member),
      dialog: (members) => <RemoveDialog members={members} />,
    },
    {
      label: t("leave.submit"),
      icon: LogOut,
      danger: true,
      applies: (member) => leave && self(member),
      dialog: () => <LeaveDialog />,
    },
  ];
}
