import { origin } from "./origin";
import { fetchAsUser } from "./token";

const longestWait = 60_000;

/** A network that has gone away may never fail a request. An upload takes as long as it takes. */
const fetchInTime: typeof fetch = (url, request = {}) => {
  if (request.body instanceof FormData) return fetchAsUser(url, request);
  const signals = [AbortSignal.timeout(longestWait), request.signal ?? []].flat();
  return fetchAsUser(url, { ...request, signal: AbortSignal.any(signals) });
};

/** How a client reaches the API. The user's session or token authorises it, unless `headers` carry a key. */
export const httpOptions = (headers: Record<string, string>) => ({
  url: `${origin}/graphql`,
  preferGetMethod: false,
  fetch: fetchInTime,
  fetchOptions: {
    headers: {
      accept: "application/graphql-response+json, application/json",
      "graphql-require-preflight": "1",
      ...headers,
    },
  },
});
