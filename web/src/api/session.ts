import { loadConfig } from "./config";
import { PageError } from "./errors";
import { embedded } from "./origin";
import { refresh } from "./refresh";

// The windows of a browser share one session, and not all of them have a socket that hears of its end.
const otherWindows = new BroadcastChannel("seatwarden-session");
otherWindows.onmessage = ({ data }: MessageEvent<"signed in" | "signed out">) => {
  if (data === "signed out" && !embedded) location.reload();
  else refresh();
};

/**
 * Spends a sign-in link's token. Gives the path to go on to, or null for a used or expired link.
 * With `ifAsked`, a link that this browser did not ask for is left unspent, and gives null too.
 */
export async function signIn(token: string, ifAsked = false) {
  const response = await fetch("/auth/sign-in", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ token, ifAsked }),
  });
  if (response.status === 410 || response.status === 204) return null;
  if (!response.ok) throw new PageError("error.signIn", { status: response.status });
  otherWindows.postMessage("signed in");
  return ((await response.json()) as { returnTo: string }).returnTo;
}

/** Ends the session, and goes on to the host's sign-out address if it has one. */
export async function signOut() {
  const { signOutUrl } = await loadConfig();
  const response = await fetch("/auth/sign-out", { method: "POST" });
  if (!response.ok) throw new PageError("error.signOut", { status: response.status });
  otherWindows.postMessage("signed out");
  location.assign(signOutUrl ?? "/");
}

/** Where to sign in, and come back to `returnTo` or else to this page. */
export function signInAddress(signInUrl: string, returnTo = location.pathname + location.search) {
  const url = new URL(signInUrl, location.origin);
  url.searchParams.set("return_to", returnTo);
  return url.href;
}
