import { Stack, Text } from "@mantine/core";
import { Link2, MailX, Send } from "lucide-react";
import { useState } from "react";
import { codeOf, detailOf, LostReply, messageOf } from "../../api/errors";
import { rolesUpTo } from "../../api/roles";
import { report } from "../../api/useAction";
import { useApi } from "../../api/useApi";
import { graphql } from "../../gql";
import type { InvitationRowFragment as Invitation } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { useWords } from "../../language/useWords";
import { CopyField } from "../../ui/copy";
import { Dialog, FormDialog, useOpenDialog } from "../../ui/dialogs";
import type { Action, Some } from "../../ui/rowActions";

const CreateLink = graphql(`
  mutation CreateInvitationLink($input: InvitationInput!) {
    createInvitationLink(input: $input) {
      acceptUrl
    }
  }
`);

const Resend = graphql(`
  mutation ResendInvitation($input: InvitationInput!) {
    resendInvitation(input: $input) {
      status
    }
  }
`);

const Revoke = graphql(`
  mutation RevokeInvitation($input: InvitationInput!) {
    revokeInvitation(input: $input) {
      id
    }
  }
`);

const target = (groupId: string, { id }: Invitation) => ({ groupId, invitationId: id });

export function useInvitationActions(): Action<Invitation>[] {
  const t = useWords();
  const { mutate } = useApi();
  const { id: groupId, permissions } = useGroup();
  const open = useOpenDialog();
  const applies = ({ role }: Invitation) => rolesUpTo(permissions.manageUpTo).includes(role);
  const showLink = async (invitation: Invitation) => {
    const { createInvitationLink } = await mutate(CreateLink, { input: target(groupId, invitation) });
    open(<LinkDialog email={invitation.email} link={createInvitationLink.acceptUrl ?? ""} />);
  };
  return [
    { label: t("common.copyLink"), icon: Link2, applies, run: (invitation) => report(showLink(invitation)) },
    {
      label: t("invitations.resend"),
      icon: Send,
      bulk: true,
      applies,
      dialog: (all) => <ResendDialog all={all} />,
    },
    {
      label: t("invitations.revoke"),
      icon: MailX,
      danger: true,
      bulk: true,
      applies,
      dialog: (all) => <RevokeDialog all={all} />,
    },
  ];
}

const named = (all: Some<Invitation>) => ({ count: all.length, email: all[0].email });

/** Makes one call for each invitation. If some fail it says which, and the next try takes only those. */
function useEach(
  all: Invitation[],
  progress: (counts: { done: number; count: number }) => string,
  call: (invitation: Invitation, afterLostReply: boolean) => Promise<unknown>,
) {
  const t = useWords();
  const [done] = useState(new Set<string>());
  const [unanswered] = useState(new Set<string>());
  return async () => {
    const failures: string[] = [];
    const attempt = (invitation: Invitation) =>
      call(invitation, unanswered.has(invitation.id)).then(
        () => done.add(invitation.id),
        (error: unknown) => {
          if (error instanceof LostReply) unanswered.add(invitation.id);
          failures.push(t("common.labelled", { label: invitation.email, value: messageOf(t, error) }));
        },
      );
    await Promise.all(all.filter(({ id }) => !done.has(id)).map(attempt));
    if (failures.length === 0) return;
    if (done.size > 0) failures.unshift(progress({ done: done.size, count: all.length }));
    throw new Error(failures.join(" "));
  };
}

function ResendDialog({ all }: { all: Some<Invitation> }) {
  const t = useWords();
  const { mutate } = useApi();
  const { id } = useGroup();
  const resend = useEach(
    all,
    (counts) => t("invitations.renewedSome", counts),
    (one) => mutate(Resend, { input: target(id, one) }),
  );
  return (
    <FormDialog
      title={t("invitations.resendTitle", named(all))}
      submit={t("invitations.resend")}
      done={t("invitations.renewed", named(all))}
      onSubmit={resend}
    >
      <Text>{t("invitations.resendHint")}</Text>
    </FormDialog>
  );
}

function RevokeDialog({ all }: { all: Some<Invitation> }) {
  const t = useWords();
  const { mutate } = useApi();
  const { id } = useGroup();
  const revoke = useEach(
    all,
    (counts) => t("invitations.revokedSome", counts),
    (one, afterLostReply) =>
      mutate(Revoke, { input: { ...target(id, one), mustBePending: true } }).catch((refusal: unknown) => {
        const revokedUnseen =
          afterLostReply && codeOf(refusal) === "CONFLICT" && !detailOf(refusal, "accepted");
        if (!revokedUnseen) throw refusal;
      }),
  );
  return (
    <ChangeDialog
      change={all.length === 1 && { revokeInvitation: target(id, all[0]) }}
      title={t("invitations.revokeTitle", named(all))}
      submit={t("invitations.revoke")}
      danger
      done={t("invitations.revoked", named(all))}
      onSubmit={revoke}
    >
      <Text>{t("invitations.revokeHint", { count: all.length })}</Text>
    </ChangeDialog>
  );
}

function LinkDialog({ email, link }: { email: string; link: string }) {
  const t = useWords();
  return (
    <Dialog title={t("invitations.linkTitle")}>
      <Stack>
        <Text>{t.rich("invitations.linkHint", { email })}</Text>
        <CopyField aria-label={t("common.link")} data-autofocus value={link} />
      </Stack>
    </Dialog>
  );
}
