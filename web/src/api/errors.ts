import { CombinedError } from "urql";
import type { ErrorCode } from "../gql/graphql";

export function codeOf(error: unknown) {
  if (!(error instanceof CombinedError)) return undefined;
  return error.graphQLErrors[0]?.extensions.code as ErrorCode | undefined;
}

/** Whether asking again, unchanged, may work. */
export function isPassing(error: CombinedError) {
  return error.networkError !== undefined || codeOf(error) === "UNAVAILABLE" || codeOf(error) === "INTERNAL";
}

/** The server's errors are written for users, so they are shown as they come. */
export function messageOf(error: unknown) {
  if (error instanceof CombinedError) {
    return (
      error.graphQLErrors[0]?.message ?? "The server can’t be reached. Check your connection and try again."
    );
  }
  return error instanceof Error ? error.message : String(error);
}
