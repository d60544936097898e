// Runs in the browser.
import { ApolloClient, InMemoryCache } from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { createClient } from "graphql-ws";
import { defer, retry, switchMap } from "rxjs";

/**
 * What `follow` gives, over a websocket with the user's own token. A lost connection or an expired token starts over
 * with a new token.
 * @template T @param {(client: ApolloClient) => Promise<import("rxjs").Observable<T>>} follow
 */
export const live = (follow) =>
  defer(async () => {
    const { url, token } = await (await fetch("/token", { method: "POST" })).json();
    const socket = createClient({ url, connectionParams: { authorization: `Bearer ${token}` }, retryAttempts: 0 });
    return follow(new ApolloClient({ link: new GraphQLWsLink(socket), cache: new InMemoryCache() }));
  }).pipe(switchMap((values) => values), retry({ delay: 2000 }));
