import { Button, Text } from "@mantine/core";
import { MailOpen, MailX, TimerOff } from "lucide-react";
import { navigate } from "wouter/use-browser-location";
import { mutate } from "../../api/client";
import { useConfig } from "../../api/config";
import { codeOf } from "../../api/errors";
import { say } from "../../api/product";
import { signInAddress } from "../../api/session";
import { announce, useAction } from "../../api/useAction";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useStaff, useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { InvitationQuery } from "../../gql/graphql";
import { membersPath } from "../../group/paths";
import { AlreadyMember, HomeButton, Unanswered } from "../../shell/deadEnds";
import { NotForStaff } from "../../shell/NotForStaff";
import { useParam } from "../../ui/fields";
import { MessagePage } from "../../ui/layout";
import { ErrorNotice, Notice } from "../../ui/marks";
import { moment, roleName, utcDay } from "../../ui/words";

const Invitation = graphql(`
  query Invitation($token: String!) {
    invitation(token: $token) {
      groupName
      rootGroupName
      inviterName
      email
      role
      expiresAt
      expiresOn
    }
  }
`);

// This is a query of its own, since `invitation` fails for a used token and takes the whole answer with it.
const JoinedGroup = graphql(`
  query JoinedGroup($token: String!) {
    invitationGroup(token: $token) {
      name
      fullPath
    }
  }
`);

const Accept = graphql(`
  mutation AcceptInvitation($token: String!) {
    acceptInvitation(input: { token: $token }) {
      source {
        fullPath
        productUrl
      }
    }
  }
`);

type Preview = InvitationQuery["invitation"];

export function InvitationPage() {
  const [token] = useParam("token");
  const viewer = useViewer();
  const staff = useStaff();
  const { data, error } = useLiveQuery(Invitation, { token });
  if (codeOf(error) === "INVITATION_EXPIRED" || codeOf(error) === "NOT_FOUND") {
    return <Ended token={token} expired={codeOf(error) === "INVITATION_EXPIRED"} />;
  }
  if (!data) return <Unanswered error={error} />;

  const { groupName, rootGroupName, inviterName, email, role, expiresAt, expiresOn } = data.invitation;
  const action =
    viewer?.email === email ? (
      <AcceptButton token={token} invitation={data.invitation} />
    ) : (
      <SwitchAccount email={email} />
    );
  return (
    <MessagePage
      icon={MailOpen}
      tone="good"
      title={`Join ${groupName}${rootGroupName ? ` in ${rootGroupName}` : ""}`}
      action={staff ? <NotForStaff /> : action}
    >
      <b>{email}</b> is invited{inviterName && ` by ${inviterName}`} with the role <b>{roleName(role)}</b>,
      and can accept until {moment(expiresAt)}.{expiresOn && ` The access expires on ${utcDay(expiresOn)}.`}
    </MessagePage>
  );
}

function AcceptButton({ token, invitation }: { token: string; invitation: Preview }) {
  const { groupName, rootGroupName } = invitation;
  const { run, busy, error } = useAction();
  const accept = async () => {
    const { source } = (await mutate(Accept, { token })).acceptInvitation;
    if (source.productUrl) {
      location.replace(source.productUrl);
      return;
    }
    announce(`You joined ${groupName}.`);
    navigate(membersPath(source), { replace: true });
  };
  return (
    <>
      {codeOf(error) === "NOT_ENOUGH_SEATS" ? (
        <Notice tone="warn">
          {rootGroupName ?? groupName} has no free seat right now. Your invitation stays open: ask one of its{" "}
          {say`owners`} to make room, then try again.
        </Notice>
      ) : (
        <ErrorNotice error={error} />
      )}
      <Button loading={busy} onClick={() => run(accept)}>
        Accept invitation
      </Button>
    </>
  );
}

function SwitchAccount({ email }: { email: string }) {
  const viewer = useViewer();
  const { signInUrl, demo } = useConfig();
  const steps = signInUrl
    ? "then switch here. You come back to this page."
    : "and open its members page. Then come back to this link.";
  return (
    <>
      <Notice tone="warn">
        You’re signed in as {viewer?.email ?? viewer?.name}, so you can’t accept it.
      </Notice>
      {!demo && (
        <Text c="dimmed">
          Sign in to the application that invited you as {email}, {steps}
        </Text>
      )}
      {signInUrl && (
        <Button component="a" href={signInAddress(signInUrl)}>
          Switch account
        </Button>
      )}
    </>
  );
}

function Ended({ token, expired }: { token: string; expired: boolean }) {
  const { data, error } = useLiveQuery(JoinedGroup, { token });
  if (!data) return <Unanswered error={error} />;
  const group = data.invitationGroup;
  if (group)
    return <AlreadyMember {...group}>This link no longer works, and you don’t need it.</AlreadyMember>;
  return expired ? (
    <MessagePage icon={TimerOff} tone="warn" title="This invitation has expired" action={<HomeButton />}>
      Ask the person who invited you to send a new one.
    </MessagePage>
  ) : (
    <MessagePage icon={MailX} tone="warn" title="This invitation no longer works" action={<HomeButton />}>
      It was accepted, revoked or replaced. If it isn’t among your {say`groups`}, look for a newer mail, or
      ask the person who invited you to send another.
    </MessagePage>
  );
}
