import { Button } from "@mantine/core";
import { LogIn, TimerOff } from "lucide-react";
import { useState } from "react";
import { signIn } from "../../api/session";
import { useAction } from "../../api/useAction";
import { SignInButton } from "../../shell/deadEnds";
import { useParam } from "../../ui/fields";
import { MessagePage } from "../../ui/layout";
import { ErrorNotice } from "../../ui/marks";

/** Waits for a click before it spends the link, since mail scanners open links too. */
export function SignInPage() {
  const [token] = useParam("token");
  const [spent, setSpent] = useState(false);
  const { run, busy, error } = useAction();
  if (spent || !token) {
    return (
      <MessagePage icon={TimerOff} tone="warn" title="This link has expired" action={<SignInButton />}>
        A sign-in link works once, and only for a short time. Get a new one from the application that sent you
        here.
      </MessagePage>
    );
  }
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
    <MessagePage icon={LogIn} tone="good" title="Sign in to Seatwarden" action={action}>
      This link signs you in on this device, and works once.
    </MessagePage>
  );
}
