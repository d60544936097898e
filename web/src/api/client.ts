import {
  type AnyVariables,
  Client,
  fetchExchange,
  type OperationResult,
  subscriptionExchange,
  type TypedDocumentNode,
} from "urql";
import { LostReply, PageError } from "./errors";
import { httpOptions } from "./http";
import { refresh } from "./refresh";
import { newSocket } from "./socket";

/** A client with no cache. Given no socket, it has no subscriptions. */
export function newClient(headers: Record<string, string>, socket?: ReturnType<typeof newSocket>["socket"]) {
  const subscriptions =
    socket &&
    subscriptionExchange({
      forwardSubscription: (request) => ({
        subscribe: (sink) => ({
          unsubscribe: socket.subscribe({ ...request, query: request.query ?? "" }, sink),
        }),
      }),
    });
  return new Client({ ...httpOptions(headers), exchanges: [fetchExchange, subscriptions ?? []].flat() });
}

export function dataOf<Data>({ data, error, operation }: OperationResult<Data>): Data {
  const { input } = (operation.variables ?? {}) as { input?: { dryRun?: boolean } };
  if (error?.networkError && operation.kind === "mutation" && !input?.dryRun) throw new LostReply();
  if (error) throw error;
  if (!data) throw new PageError("error.emptyAnswer");
  return data;
}

function newApi(locale: string) {
  const { socket, connection } = newSocket(locale);
  const client = newClient({ "accept-language": locale }, socket);

  /** Runs a query once, and throws its error. */
  async function ask<Data, Variables extends AnyVariables>(
    document: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
  ) {
    return dataOf(await client.query(document, variables));
  }

  /** Runs a mutation, throws its error, and brings the page up to date either way. */
  async function mutate<Data, Variables extends AnyVariables>(
    document: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
    via = client,
  ) {
    const result = await via.mutation(document, variables);
    refresh();
    return dataOf(result);
  }

  return { client, connection, ask, mutate };
}

export type Api = ReturnType<typeof newApi>;

const apis = new Map<string, Api>();

/** The API, answering in a language. Elements of one language share its socket. */
export function apiIn(locale: string) {
  const api = apis.get(locale) ?? newApi(locale);
  apis.set(locale, api);
  return api;
}
