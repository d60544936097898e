import { Button, Center, Loader } from "@mantine/core";
import { CircleCheck, CloudOff, Compass, LogIn } from "lucide-react";
import { useEffect } from "react";
import { Link } from "wouter";
import { type Config, configPath, useConfig } from "../api/config";
import { isSignedOut, messageOf } from "../api/errors";
import { embedded } from "../api/origin";
import { say } from "../api/product";
import { signInAddress } from "../api/session";
import { useLiveJson } from "../api/useLiveJson";
import { useLiveQuery } from "../api/useLiveQuery";
import { membersPath } from "../group/paths";
import { ProductUrl } from "../group/productUrl";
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
  const productUrl = useLiveQuery(ProductUrl, { fullPath }).data?.group?.productUrl;
  const action = productUrl ? (
    <Button component="a" href={productUrl}>
      Open it
    </Button>
  ) : (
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
  if (isSignedOut(error)) {
    return embedded ? <Broken reason="Your session has ended." /> : <SignedOut />;
  }
  return error ? <Broken reason={messageOf(error)} /> : <Loading />;
}

function Loading() {
  return (
    <Center h="50vh" role="status" aria-label="Loading">
      <Loader size="sm" />
    </Center>
  );
}

export function SignInButton({ returnTo }: { returnTo?: string }) {
  const { signInUrl } = useConfig();
  return (
    signInUrl && (
      <Button component="a" href={signInAddress(signInUrl, returnTo)}>
        Sign in
      </Button>
    )
  );
}

/** Sends a visitor to sign in, unless they have signed out: the host would sign them straight back in. */
function SignedOut() {
  // The sign-out may have come after this page loaded its configuration.
  const { data: config, error } = useLiveJson<Config>(configPath);
  const signInUrl = config?.signInUrl;
  const target = signInUrl && !config.signedOut ? signInAddress(signInUrl) : null;
  useEffect(() => {
    if (target) location.replace(target);
  }, [target]);
  if (!config && error) return <Broken reason={messageOf(error)} />;
  if (!config || target) return <Loading />;
  return (
    <MessagePage icon={LogIn} title="You’re signed out" action={signInUrl && <SignInButton />}>
      {signInUrl
        ? "Sign in again to manage your members and seats."
        : "Sign in to the application that sent you here and open its members page. Then come back to this link."}
    </MessagePage>
  );
}
