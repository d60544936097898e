import { Button, Center, Loader } from "@mantine/core";
import { CircleCheck, CloudOff, Compass, LogIn } from "lucide-react";
import { useEffect } from "react";
import { Link, useSearchParams } from "wouter";
import { codeOf, messageOf } from "../api/errors";
import { embedded } from "../api/origin";
import { say } from "../api/product";
import { signedOutMark, signInAddress, useConfig } from "../api/session";
import { membersPath } from "../group/paths";
import { MessagePage } from "../ui/layout";

export function HomeButton() {
  return (
    <Button component={Link} href="/" variant="default">
      {say`Go to your groups`}
    </Button>
  );
}

export function NotFound() {
  if (embedded) {
    return (
      <MessagePage
        icon={Compass}
        title="Nothing to show"
      >{say`This group, subgroup or project does not exist, or you aren’t a member of it.`}</MessagePage>
    );
  }
  return (
    <MessagePage icon={Compass} title="Page not found" action={<HomeButton />}>
      There is nothing at this address, or you don’t have access to it. If someone sent you the link, ask them
      to invite you.
    </MessagePage>
  );
}

/** Where an invitation or a join link leads someone who has no need of it. */
export function AlreadyMember({
  name,
  fullPath,
  children,
}: {
  name: string;
  fullPath: string;
  children: string;
}) {
  const action = (
    <Button component={Link} href={membersPath({ fullPath })}>
      See its members
    </Button>
  );
  return (
    <MessagePage icon={CircleCheck} tone="good" title={`You’re a member of ${name}`} action={action}>
      {children}
    </MessagePage>
  );
}

export function Broken({ reason = "The page could not be shown." }: { reason?: string }) {
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <MessagePage icon={CloudOff} tone="bad" title="Something went wrong" action={reload}>
      {reason}
    </MessagePage>
  );
}

/** A page whose first query has no answer: not yet, or for the reason given. */
export function Unanswered({ error }: { error: unknown }) {
  if (codeOf(error) === "UNAUTHENTICATED") {
    return embedded ? <Broken reason="Your session has ended." /> : <SignedOut />;
  }
  if (error) return <Broken reason={messageOf(error)} />;
  return (
    <Center h="50vh" role="status" aria-label="Loading">
      <Loader size="sm" />
    </Center>
  );
}

export function SignInButton() {
  const { signInUrl } = useConfig();
  return (
    signInUrl && (
      <Button component="a" href={signInAddress(signInUrl, "/")}>
        Sign in
      </Button>
    )
  );
}

function SignedOut() {
  const { signInUrl } = useConfig();
  const byChoice = useSearchParams()[0].has(signedOutMark);
  const target =
    signInUrl && !byChoice ? signInAddress(signInUrl, location.pathname + location.search) : null;
  useEffect(() => {
    if (target) location.replace(target);
  }, [target]);
  if (target) return null;
  return (
    <MessagePage icon={LogIn} title="You’re signed out" action={signInUrl && <SignInButton />}>
      {signInUrl
        ? "Sign in again to manage your members and seats."
        : "Sign in to the application that sent you here and open its members page. Then come back to this link."}
    </MessagePage>
  );
}
