import { use } from "react";
import { PageError } from "./errors";

/** What the server says of signing in and out, and of the demo. */
export interface Config {
  signInUrl: string | null;
  signOutUrl: string | null;
  /** This browser has signed out, and has not signed in since. */
  signedOut: boolean;
  demo: { serviceKey: string } | null;
}

export const configPath = "/auth/config";

export async function getJson<Body>(path: string) {
  const response = await fetch(path);
  if (!response.ok) throw new PageError("error.status", { status: response.status });
  return (await response.json()) as Body;
}

let config: Promise<Config> | undefined;

/** The configuration as it was when the page first asked. */
export const loadConfig = () => (config ??= getJson<Config>(configPath));

export const useConfig = () => use(loadConfig());
