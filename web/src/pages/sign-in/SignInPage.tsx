import { Button } from "@mantine/core";
import { LogIn, TimerOff } from "lucide-react";
import { useEffect, useState } from "react";
import { signIn } from "../../api/session";
import { useAction } from "../../api/useAction";
import { useWords } from "../../language/useWords";
import { SignInButton, Unanswered } from "../../shell/deadEnds";
import { useParam } from "../../ui/fields";
import { MessagePage } from "../../ui/layout";
import { ErrorNotice } from "../../ui/marks";

/**
 * Unless this browser asked for the link, waits for a click before it spends it: mail scanners open
 * links too, and a stranger may send their own.
 */
export function SignInPage() {
  const t = useWords();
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
        title={t("signIn.expired")}
        action={<SignInButton returnTo="/" />}
      >
        {t("signIn.expiredHint")}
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
        {t("signIn.continue")}
      </Button>
    </>
  );
  return (
    <MessagePage icon={LogIn} tone="good" title={t("signIn.title")} action={action}>
      {t("signIn.hint")}
    </MessagePage>
  );
}
