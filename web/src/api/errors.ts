import { CombinedError } from "@urql/core";
import type { ErrorCode } from "../gql/graphql";

/** A change was sent and no reply came, so the page can claim neither success nor failure. */
export class LostReply extends Error {
  constructor() {
    super("No reply came from the server, so this may or may not have been done. It is safe to try again.");
  }
}

/** Someone or something that the page knows by name and the server by id. */
export interface Named {
  id: string;
  name: string;
}

/** One of the details that the server gives with a refusal. */
export const detailOf = (error: unknown, name: string): unknown =>
  error instanceof CombinedError ? error.graphQLErrors[0]?.extensions[name] : undefined;

export const codeOf = (error: unknown) => detailOf(error, "code") as ErrorCode | undefined;

/** Whether asking again, unchanged, may work. */
export function isPassing(error: CombinedError) {
  if (detailOf(error, "retryAfter") !== undefined) return true;
  return error.networkError !== undefined || codeOf(error) === "UNAVAILABLE" || codeOf(error) === "INTERNAL";
}

export const isSignedOut = (error: unknown) => codeOf(error) === "UNAUTHENTICATED";

const unreachable = "The server can’t be reached. Check your connection and try again.";

/** What the pages call the API's input fields, whose names start the server's messages about them. */
const fieldLabels: Record<string, string> = {
  addOn: "The add-on’s key",
  expiresOn: "The expiry date",
  name: "The name",
  note: "The note",
  path: "The path",
  quantity: "The number of seats",
  reclaimAfterIdleDays: "The number of idle days",
  search: "A search",
  seats: "The number of seats",
};

/** The server's message, with the page's words in place of field names and of the ids of `subjects`. */
export function messageOf(error: unknown, subjects: Named[] = []) {
  // This is how fetch reports a network failure, in words that differ between browsers.
  if (error instanceof TypeError) return unreachable;
  if (!(error instanceof CombinedError)) return error instanceof Error ? error.message : String(error);
  const refusal = error.graphQLErrors[0];
  if (!refusal) return unreachable;
  if (isSignedOut(error)) return "Your session had ended. Try again once you have signed in.";
  const { field } = refusal.extensions;
  if (field === "after") return "This page of the list no longer exists. Go to the first page.";
  return subjects.reduce(
    (message, { id, name }) => message.replace(JSON.stringify(id), () => name),
    refusal.message.replace(/^\w+/, (word) => (word === field && fieldLabels[word]) || word),
  );
}
