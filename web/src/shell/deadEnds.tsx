import { Button, Center, Loader } from "@mantine/core";
import { CircleCheck, CloudOff, Compass, LogIn } from "lucide-react";
import { useEffect } from "react";
import { Link } from "wouter";
import { type Config, configPath, useConfig } from "../api/config";
import { isSignedOut, messageOf } from "../api/errors";
import { embedded } from "../api/origin";
import { signInAddress } from "../api/session";
import { useLiveJson } from "../api/useLiveJson";
import { useLiveQuery } from "../api/useLiveQuery";
import { membersPath } from "../group/paths";
import { ProductUrl } from "../group/productUrl";
import { useWords } from "../language/useWords";
import { MessagePage } from "../ui/layout";

export function HomeButton() {
  const t = useWords();
  return (
    <Button component={Link} href="/" variant="default">
      {t("deadEnd.home")}
    </Button>
  );
}

export function NotFound() {
  const t = useWords();
  if (embedded) {
    return (
      <MessagePage icon={Compass} title={t("deadEnd.nothingToShow")}>
        {t("deadEnd.nothingToShowHint")}
      </MessagePage>
    );
  }
  return (
    <MessagePage icon={Compass} title={t("deadEnd.notFound")} action={<HomeButton />}>
      {t("deadEnd.notFoundHint")}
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
  const t = useWords();
  const productUrl = useLiveQuery(ProductUrl, { fullPath }).data?.group?.productUrl;
  const action = productUrl ? (
    <Button component="a" href={productUrl}>
      {t("alreadyMember.open")}
    </Button>
  ) : (
    <Button component={Link} href={membersPath({ fullPath })}>
      {t("alreadyMember.seeMembers")}
    </Button>
  );
  return (
    <MessagePage
      icon={CircleCheck}
      tone="good"
      title={t("alreadyMember.title", { place: name })}
      action={action}
    >
      {children}
    </MessagePage>
  );
}

export function Broken({ reason }: { reason?: string }) {
  const t = useWords();
  const reload = <Button onClick={() => location.reload()}>{t("deadEnd.reload")}</Button>;
  return (
    <MessagePage icon={CloudOff} tone="bad" title={t("deadEnd.broken")} action={reload}>
      {reason ?? t("deadEnd.brokenHint")}
    </MessagePage>
  );
}

/** A page whose first query has no answer: not yet, or for the reason given. */
export function Unanswered({ error }: { error: unknown }) {
  const t = useWords();
  if (isSignedOut(error)) {
    return embedded ? <Broken reason={t("session.ended")} /> : <SignedOut />;
  }
  return error ? <Broken reason={messageOf(t, error)} /> : <Loading />;
}

function Loading() {
  const t = useWords();
  return (
    <Center h="50vh" role="status" aria-label={t("common.loading")}>
      <Loader size="sm" />
    </Center>
  );
}

export function SignInButton({ returnTo }: { returnTo?: string }) {
  const t = useWords();
  const { signInUrl } = useConfig();
  return (
    signInUrl && (
      <Button component="a" href={signInAddress(signInUrl, returnTo)}>
        {t("common.signIn")}
      </Button>
    )
  );
}

/** Sends a visitor to sign in, unless they have signed out: the host would sign them straight back in. */
function SignedOut() {
  const t = useWords();
  // The sign-out may have come after this page loaded its configuration.
  const { data: config, error } = useLiveJson<Config>(configPath);
  const signInUrl = config?.signInUrl;
  const target = signInUrl && !config.signedOut ? signInAddress(signInUrl) : null;
  useEffect(() => {
    if (target) location.replace(target);
  }, [target]);
  if (!config && error) return <Broken reason={messageOf(t, error)} />;
  if (!config || target) return <Loading />;
  return (
    <MessagePage icon={LogIn} title={t("session.signedOut")} action={signInUrl && <SignInButton />}>
      {signInUrl ? t("session.signInAgain") : t("session.signInAtHost")}
    </MessagePage>
  );
}
