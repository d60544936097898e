import { Button } from "@mantine/core";
import { MailOpen, MailX, TimerOff } from "lucide-react";
import { useQuery } from "urql";
import { navigate } from "wouter/use-browser-location";
import { mutate } from "../../api/client";
import { codeOf } from "../../api/errors";
import { announce, useAction } from "../../api/useAction";
import { graphql } from "../../gql";
import { membersPath } from "../../group/paths";
import { HomeButton, Unanswered } from "../../shell/deadEnds";
import { useViewer } from "../../shell/Shell";
import { useParam } from "../../ui/fields";
import { MessagePage } from "../../ui/layout";
import { ErrorNotice } from "../../ui/marks";
import { day, roleNames } from "../../ui/words";

const Invitation = graphql(`
  query Invitation($token: String!) {
    invitation(token: $token) {
      groupName
      email
      role
      expiresAt
    }
  }
`);

const Accept = graphql(`
  mutation AcceptInvitation($token: String!) {
    acceptInvitation(input: { token: $token }) {
      source {
        fullPath
      }
    }
  }
`);

export function InvitationPage() {
  const [token] = useParam("token");
  const viewer = useViewer();
  const [{ data, error }] = useQuery({ query: Invitation, variables: { token } });
  const accepting = useAction();

  if (codeOf(error) === "INVITATION_EXPIRED") {
    return (
      <MessagePage icon={TimerOff} tone="warn" title="This invitation has expired" action={<HomeButton />}>
        Ask the person who invited you to send a new one.
      </MessagePage>
    );
  }
  if (codeOf(error) === "NOT_FOUND" || !token) {
    return (
      <MessagePage icon={MailX} tone="warn" title="This invitation no longer works" action={<HomeButton />}>
        It was accepted, revoked or replaced. Look for a newer mail, or ask the person who invited you to send
        another.
      </MessagePage>
    );
  }
  if (!data) return <Unanswered error={error} />;

  const { groupName, email, role, expiresAt } = data.invitation;
  const accept = async () => {
    const { acceptInvitation } = await mutate(Accept, { token });
    announce(`You joined ${groupName}.`);
    navigate(membersPath(acceptInvitation.source), { replace: true });
  };
  const action = (
    <>
      <ErrorNotice error={accepting.error} />
      <Button loading={accepting.busy} onClick={() => accepting.run(accept)}>
        Accept invitation
      </Button>
    </>
  );
  return (
    <MessagePage icon={MailOpen} tone="good" title={`Join ${groupName}`} action={action}>
      <b>{email}</b> is invited with the role <b>{roleNames[role]}</b>, and can accept until {day(expiresAt)}.
      You’re signed in as {viewer?.email ?? viewer?.name}.
    </MessagePage>
  );
}
