import {
  type AnyVariables,
  Client,
  fetchExchange,
  type OperationResult,
  subscriptionExchange,
  type TypedDocumentNode,
} from "urql";
import { LostReply } from "./errors";
import { httpOptions } from "./http";
import { refresh } from "./refresh";
import { socket } from "./socket";

/** A client with no cache. */
export function newClient(headers?: Record<string, string>) {
  return new Client({
    ...httpOptions(headers),
    exchanges: [
      fetchExchange,
      subscriptionExchange({
        forwardSubscription: (request) => ({
          subscribe: (sink) => ({
            unsubscribe: socket.subscribe({ ...request, query: request.query ?? "" }, sink),
          }),
        }),
      }),
    ],
  });
}

export const client = newClient();

export function dataOf<Data>({ data, error, operation }: OperationResult<Data>): Data {
  const { input } = (operation.variables ?? {}) as { input?: { dryRun?: boolean } };
  if (error?.networkError && operation.kind === "mutation" && !input?.dryRun) throw new LostReply();
  if (error) throw error;
  if (!data) throw new Error("The server sent an empty answer. Try again.");
  return data;
}

/** Runs a query once, and throws its error. */
export async function ask<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
) {
  return dataOf(await client.query(document, variables));
}

/** Runs a mutation, throws its error, and brings the page up to date either way. */
export async function mutate<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  via = client,
) {
  const result = await via.mutation(document, variables);
  refresh();
  return dataOf(result);
}
