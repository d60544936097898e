import { CombinedError } from "@urql/core";
import type { ErrorCode } from "../gql/graphql";
import type { MessageId, Values, Words } from "../language/words";

/** A failure that the page words itself, in the language of whatever shows it. */
export class PageError extends Error {
  constructor(
    readonly id: MessageId,
    readonly values?: Values,
  ) {
    super(id);
  }
}

/** A change was sent and no reply came, so the page can claim neither success nor failure. */
export class LostReply extends PageError {
  constructor() {
    super("error.lostReply");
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

/** What the pages call the API's input fields, whose names start the server's messages about them. */
const fieldLabels: Record<string, MessageId> = {
  addOn: "error.field.addOn",
  expiresOn: "error.field.expiresOn",
  name: "error.field.name",
  note: "error.field.note",
  path: "error.field.path",
  quantity: "error.field.seats",
  reclaimAfterIdleDays: "error.field.idleDays",
  search: "error.field.search",
  seats: "error.field.seats",
};

/** The server's message, with the page's words in place of field names and of the ids of `subjects`. */
export function messageOf(t: Words, error: unknown, subjects: Named[] = []) {
  if (error instanceof PageError) return t(error.id, error.values);
  // This is how fetch reports a network failure, in words that differ between browsers.
  if (error instanceof TypeError) return t("error.unreachable");
  if (!(error instanceof CombinedError)) return error instanceof Error ? error.message : String(error);
  const refusal = error.graphQLErrors[0];
  if (!refusal) return t("error.unreachable");
  if (isSignedOut(error)) return t("error.signedOut");
  const { field } = refusal.extensions;
  if (field === "after") return t("error.pageGone");
  const label = fieldLabels[String(field)];
  return subjects.reduce(
    (message, { id, name }) => message.replace(JSON.stringify(id), () => name),
    refusal.message.replace(/^\w+/, (word) => (label && word === field ? t(label) : word)),
  );
}
