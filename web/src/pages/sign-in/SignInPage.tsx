import { Button } from "@mantine/core";
import { LogIn, TimerOff } from "lucide-react";
import { useEffect, useState } from "react";
import { product } from "../../api/product";
import { signIn } from "../../api/session";
import { useAction } from "../../api/useAction";
import { SignInButton, Unanswered } from "../../shell/deadEnds";
import { useParam } from "../../ui/fields";
import { MessagePage } from "../../ui/layout";
import { ErrorNotice } from "../../ui/marks";

/**
 * Unless this browser asked for the link, waits for a click before it spends it: mail scanners open
 * links too, and a stranger may send their own.
 */
export function SignInPage() {
  const [token] = useParam("token");
  const [spent, setSpent] = useState(false);
  const { run, busy, error } = useAction();
  const [needsClick, setNeedsClick] = useState(false);
  useEffect(() => {
    if (!token) return;
    signIn(token, true).then(
      (returnTo) => (returnTo === null ? setNeedsClick(true) : location.replace(returnTo)),
      () => setNeedsClick(true),
    );
  }, [token]);
  if (spent || !token) {
    return (
      <MessagePage
        icon={TimerOff}
        tone="warn"
        title="This link has expired"
        action={<SignInButton returnTo="/" />}
      >
        A sign-in link works once, and only for a short time. Get a new one from the application that sent you
        here.
      </MessagePage>
    );
  }
  if (!needsClick) return <Unanswered error={undefined} />;
  const proceed = async () => {
    const returnTo = await signIn(token);
    if (returnTo === null) setSpent(true);
    else location.replace(returnTo);
  };
  const action = (
    <>
      <ErrorNotice error={error} />
      <Button w={200} loading={busy} onClick={() => run(proceed)}>
        Continue
      </Button>
    </>
  );
  return (
    <MessagePage icon={LogIn} tone="good" title={`Sign in to ${product.name}`} action={action}>
      This link signs you in on this device, and works once.
    </MessagePage>
  );
}
