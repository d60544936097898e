import { Button } from "@mantine/core";
import { Suspense } from "react";
import { useConfig } from "../api/config";
import { embedded } from "../api/origin";
import { product } from "../api/product";
import { signInAddress } from "../api/session";
import { useCountedIn } from "../api/store";
import { openForms } from "../api/useLiveQuery";
import { useSessionEnded } from "../api/viewer";
import { Notice } from "./marks";

/** Put in a form, it keeps the page from leaving when the session ends, and says how to carry on. */
export function KeepInput() {
  useCountedIn(openForms);
  if (!useSessionEnded()) return null;
  const action = !embedded && (
    <Suspense>
      <SignInElsewhere />
    </Suspense>
  );
  return (
    <Notice tone="warn" action={action}>
      Your session has ended. Sign in to {product.name} again in another tab, then come back: what you have
      entered here is kept.
    </Notice>
  );
}

function SignInElsewhere() {
  const { signInUrl } = useConfig();
  return (
    signInUrl && (
      <Button component="a" href={signInAddress(signInUrl, "/")} target="_blank" size="xs" variant="default">
        Sign in
      </Button>
    )
  );
}
