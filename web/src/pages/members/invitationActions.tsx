import { Stack, Text } from "@mantine/core";
import { Link2, MailX, Send } from "lucide-react";
import { useState } from "react";
import { mutate } from "../../api/client";
import { codeOf, detailOf, LostReply, messageOf } from "../../api/errors";
import { report } from "../../api/useAction";
import { graphql } from "../../gql";
import type { InvitationRowFragment as Invitation } from "../../gql/graphql";
import { ChangeDialog } from "../../group/ChangeDialog";
import { useGroup } from "../../group/context";
import { CopyField } from "../../ui/copy";
import { Dialog, FormDialog, useOpenDialog } from "../../ui/dialogs";
import type { Action, Some } from "../../ui/rowActions";
import { count, rolesUpTo } from "../../ui/words";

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
  const { id: groupId, permissions } = useGroup();
  const open = useOpenDialog();
  const applies = ({ role }: Invitation) => rolesUpTo(permissions.manageUpTo).includes(role);
  const showLink = async (invitation: Invitation) => {
    const { createInvitationLink } = await mutate(CreateLink, { input: target(groupId, invitation) });
    open(<LinkDialog email={invitation.email} link={createInvitationLink.acceptUrl ?? ""} />);
  };
  return [
    { label: "Copy link", icon: Link2, applies, run: (invitation) => report(showLink(invitation)) },
    { label: "Resend", icon: Send, bulk: true, applies, dialog: (all) => <ResendDialog all={all} /> },
    {
      label: "Revoke",
      icon: MailX,
      danger: true,
      bulk: true,
      applies,
      dialog: (all) => <RevokeDialog all={all} />,
    },
  ];
}

const named = (all: Some<Invitation>) =>
  all.length === 1 ? `the invitation to ${all[0].email}` : count(all.length, "invitation");

/** Makes one call for each invitation. If some fail it says which, and the next try takes only those. */
function useEach(
  all: Invitation[],
  pastTense: string,
  call: (invitation: Invitation, afterLostReply: boolean) => Promise<unknown>,
) {
  const [done] = useState(new Set<string>());
  const [unanswered] = useState(new Set<string>());
  return async () => {
    const failures: string[] = [];
    const attempt = (invitation: Invitation) =>
      call(invitation, unanswered.has(invitation.id)).then(
        () => done.add(invitation.id),
        (error: unknown) => {
          if (error instanceof LostReply) unanswered.add(invitation.id);
          failures.push(`${invitation.email}: ${messageOf(error)}`);
        },
      );
    await Promise.all(all.filter(({ id }) => !done.has(id)).map(attempt));
    if (failures.length === 0) return;
    const progress = done.size > 0 ? `${pastTense} ${done.size} of ${all.length}. ` : "";
    throw new Error(progress + failures.join(" "));
  };
}

function ResendDialog({ all }: { all: Some<Invitation> }) {
  const { id } = useGroup();
  const resend = useEach(all, "Renewed", (one) => mutate(Resend, { input: target(id, one) }));
  return (
    <FormDialog
      title={`Resend ${named(all)}?`}
      submit="Resend"
      done={`Renewed ${named(all)}.`}
      onSubmit={resend}
    >
      <Text>
        Earlier links stop working, and a new one with a new expiry is mailed. If this server sends no mail,
        pass it on with Copy link.
      </Text>
    </FormDialog>
  );
}

function RevokeDialog({ all }: { all: Some<Invitation> }) {
  const { id } = useGroup();
  const revoke = useEach(all, "Revoked", (one, afterLostReply) =>
    mutate(Revoke, { input: { ...target(id, one), mustBePending: true } }).catch((refusal: unknown) => {
      const revokedUnseen =
        afterLostReply && codeOf(refusal) === "CONFLICT" && !detailOf(refusal, "accepted");
      if (!revokedUnseen) throw refusal;
    }),
  );
  return (
    <ChangeDialog
      change={all.length === 1 && { revokeInvitation: target(id, all[0]) }}
      title={`Revoke ${named(all)}?`}
      submit="Revoke"
      danger
      done={`Revoked ${named(all)}.`}
      onSubmit={revoke}
    >
      <Text>Their link stops working, and any seat reserved for them is freed.</Text>
    </ChangeDialog>
  );
}

function LinkDialog({ email, link }: { email: string; link: string }) {
  return (
    <Dialog title="Invitation link">
      <Stack>
        <Text>
          Only someone signed in as <b>{email}</b> can accept it.
        </Text>
        <CopyField aria-label="Link" data-autofocus value={link} />
      </Stack>
    </Dialog>
  );
}
