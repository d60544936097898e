import { Button } from "@mantine/core";
import { Suspense } from "react";
import { useConfig } from "../api/config";
import { embedded } from "../api/origin";
import { signInAddress } from "../api/session";
import { useCountedIn } from "../api/store";
import { openForms } from "../api/useLiveQuery";
import { useSessionEnded } from "../api/viewer";
import { useWords } from "../language/useWords";
import { Notice } from "./marks";

/** Put in a form, it keeps the page from leaving when the session ends, and says how to carry on. */
export function KeepInput() {
  const t = useWords();
  useCountedIn(openForms);
  if (!useSessionEnded()) return null;
  const action = !embedded && (
    <Suspense>
      <SignInElsewhere />
    </Suspense>
  );
  return (
    <Notice tone="warn" action={action}>
      {t("session.endedInForm")}
    </Notice>
  );
}

function SignInElsewhere() {
  const t = useWords();
  const { signInUrl } = useConfig();
  return (
    signInUrl && (
      <Button component="a" href={signInAddress(signInUrl, "/")} target="_blank" size="xs" variant="default">
        {t("common.signIn")}
      </Button>
    )
  );
}
