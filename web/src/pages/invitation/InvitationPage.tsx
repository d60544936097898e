import { Button, Text } from "@mantine/core";
import { MailOpen, MailX, TimerOff } from "lucide-react";
import { navigate } from "wouter/use-browser-location";
import { useConfig } from "../../api/config";
import { codeOf } from "../../api/errors";
import { signInAddress } from "../../api/session";
import { announce, useAction } from "../../api/useAction";
import { useApi } from "../../api/useApi";
import { useLiveQuery } from "../../api/useLiveQuery";
import { useStaff, useViewer } from "../../api/viewer";
import { graphql } from "../../gql";
import type { InvitationQuery } from "../../gql/graphql";
import { placeName } from "../../group/kinds";
import { membersPath } from "../../group/paths";
import { useWords } from "../../language/useWords";
import { AlreadyMember, HomeButton, Unanswered } from "../../shell/deadEnds";
import { NotForStaff } from "../../shell/NotForStaff";
import { useParam } from "../../ui/fields";
import { MessagePage } from "../../ui/layout";
import { ErrorNotice, Notice } from "../../ui/marks";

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
  const t = useWords();
  const [token] = useParam("token");
  const viewer = useViewer();
  const staff = useStaff();
  const { data, error } = useLiveQuery(Invitation, { token });
  if (codeOf(error) === "INVITATION_EXPIRED" || codeOf(error) === "NOT_FOUND") {
    return <Ended token={token} expired={codeOf(error) === "INVITATION_EXPIRED"} />;
  }
  if (!data) return <Unanswered error={error} />;

  const { groupName, rootGroupName, inviterName, email, role, expiresAt, expiresOn } = data.invitation;
  const offer = { email, role: t.roleName(role), time: t.moment(expiresAt) };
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
      title={t("join.title", { place: placeName(t, groupName, rootGroupName) })}
      action={staff ? <NotForStaff /> : action}
    >
      {inviterName
        ? t.rich("invitation.offerBy", { ...offer, inviter: inviterName })
        : t.rich("invitation.offer", offer)}{" "}
      {expiresOn && t("invitation.accessExpires", { date: t.utcDay(expiresOn) })}
    </MessagePage>
  );
}

function AcceptButton({ token, invitation }: { token: string; invitation: Preview }) {
  const t = useWords();
  const { mutate } = useApi();
  const { groupName, rootGroupName } = invitation;
  const { run, busy, error } = useAction();
  const accept = async () => {
    const { source } = (await mutate(Accept, { token })).acceptInvitation;

    if (source.productUrl) {
      location.replace(source.productUrl);
      return;
    }

    announce(t("invitation.joined", { place: groupName }));

    navigate(membersPath(source), { replace: true });
  };
  return (
    <>
      {codeOf(error) === "NOT_ENOUGH_SEATS" ? (
        <Notice tone="warn">{t("invitation.noFreeSeat", { place: rootGroupName ?? groupName })}</Notice>
      ) : (
        <ErrorNotice error={error} />
      )}
      <Button loading={busy} onClick={() => run(accept)}>
        {t("invitation.accept")}
      </Button>
    </>
  );
}

function SwitchAccount({ email }: { email: string }) {
  const t = useWords();
  const viewer = useViewer();
  const { signInUrl, demo } = useConfig();

  return (
    <>
      <Notice tone="warn">{t("invitation.otherAccount", { account: viewer?.email ?? viewer?.name })}</Notice>
      {!demo && (
        <Text c="dimmed">
          {signInUrl
            ? t("invitation.signInAndSwitch", { email })
            : t("invitation.signInAndReturn", { email })}
        </Text>
      )}
      {signInUrl && (
        <Button component="a" href={signInAddress(signInUrl)}>
          {t("invitation.switchAccount")}
        </Button>
      )}
    </>
  );
}

function Ended({ token, expired }: { token: string; expired: boolean }) {
  const t = useWords();
  const { data, error } = useLiveQuery(JoinedGroup, { token });
  if (!data) return <Unanswered error={error} />;
  const group = data.invitationGroup;
  if (group) return <AlreadyMember {...group}>{t("invitation.notNeeded")}</AlreadyMember>;
  return expired ? (
    <MessagePage icon={TimerOff} tone="warn" title={t("invitation.expired")} action={<HomeButton />}>
      {t("invitation.expiredHint")}
    </MessagePage>
  ) : (
    <MessagePage icon={MailX} tone="warn" title={t("invitation.ended")} action={<HomeButton />}>
      {t("invitation.endedHint")}
    </MessagePage>
  );
}
