import { Button, Group, Stack, Text, TextInput } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import { Link2, MailX, Send } from "lucide-react";
import { mutate } from "../../api/client";
import { report } from "../../api/useAction";
import { graphql } from "../../gql";
import type { InvitationRowFragment as Invitation } from "../../gql/graphql";
import { useGroup } from "../../group/context";
import type { Action } from "../../ui/DataTable";
import { Dialog, FormDialog, useOpenDialog } from "../../ui/dialogs";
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

type Invitations = [Invitation, ...Invitation[]];

const named = (all: Invitations) =>
  all.length === 1 ? `the invitation to ${all[0].email}` : count(all.length, "invitation");

export function useInvitationActions(): Action<Invitation>[] {
  const { id: groupId, permissions } = useGroup();
  const open = useOpenDialog();
  const applies = ({ role }: Invitation) => rolesUpTo(permissions.manageUpTo).includes(role);
  const target = ({ id }: Invitation) => ({ input: { groupId, invitationId: id } });

  const showLink = async (invitation: Invitation) => {
    const { createInvitationLink } = await mutate(CreateLink, target(invitation));
    open(<LinkDialog email={invitation.email} link={createInvitationLink.acceptUrl ?? ""} />);
  };
  const resend = (all: Invitations) =>
    open(
      <FormDialog
        title={`Resend ${named(all)}?`}
        submit="Resend"
        done={`Renewed ${named(all)}.`}
        onSubmit={() => Promise.all(all.map((one) => mutate(Resend, target(one))))}
      >
        <Text>
          Earlier links stop working, and a new one with a new expiry is mailed. If this server sends no mail,
          pass it on with Copy link.
        </Text>
      </FormDialog>,
    );
  const revoke = (all: Invitations) =>
    open(
      <FormDialog
        title={`Revoke ${named(all)}?`}
        submit="Revoke"
        danger
        done={`Revoked ${named(all)}.`}
        onSubmit={() => Promise.all(all.map((one) => mutate(Revoke, target(one))))}
      >
        <Text>Their link stops working, and any seat reserved for them is freed.</Text>
      </FormDialog>,
    );
  return [
    { label: "Copy link", icon: Link2, applies, run: ([invitation]) => report(showLink(invitation)) },
    { label: "Resend", icon: Send, bulk: true, applies, run: resend },
    { label: "Revoke", icon: MailX, danger: true, bulk: true, applies, run: revoke },
  ];
}

// The link is shown as well, since browsers allow no clipboard on a page served over plain http.
function LinkDialog({ email, link }: { email: string; link: string }) {
  return (
    <Dialog title="Invitation link">
      <Stack>
        <Text>
          Only someone signed in as <b>{email}</b> can accept it.
        </Text>
        <Group gap="xs" wrap="nowrap">
          <TextInput
            aria-label="Link"
            flex={1}
            readOnly
            data-autofocus
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <CopyButton text={link} label="Copy" />
        </Group>
      </Stack>
    </Dialog>
  );
}

export function CopyButton({ text, label, size }: { text: string; label: string; size?: string }) {
  const { copy, copied, error } = useClipboard();
  return (
    <Button variant="default" size={size} flex="none" aria-live="polite" onClick={() => copy(text)}>
      {error ? "Can’t copy" : copied ? "Copied" : label}
    </Button>
  );
}
