// An embedded element can't count on cookies, so the host gives it a user's token.

export type GetToken = () => string | Promise<string>;

let getToken: GetToken | undefined;
let token: Promise<string> | undefined;

/**
 * The elements of a page show one user, so they share the function that was given last.
 * `first` is a token that it has already been asked for.
 */
export function takeTokensFrom(source: GetToken, first?: Promise<string>) {
  getToken = source;
  token = first;
}

export function forgetToken() {
  token = undefined;
}

/** What a request's headers and a socket's first message need. Nothing on the server's own pages. */
async function credentials(): Promise<{ authorization?: string }> {
  if (!getToken) return {};
  try {
    return { authorization: `Bearer ${await (token ??= Promise.resolve(getToken()))}` };
  } catch (error) {
    forgetToken();
    throw error;
  }
}

export const socketParameters = async (language: string) => ({
  ...(await credentials()),
  "Accept-Language": language,
});

/** Fetches with the user's session or token. A request that an expired token stopped is sent once more. */
export async function fetchAsUser(url: RequestInfo | URL, request: RequestInit = {}) {
  if (!getToken) return fetch(url, request);
  const send = async () => {
    const headers = { ...Object.fromEntries(new Headers(request.headers)), ...(await credentials()) };
    return fetch(url, { ...request, headers, credentials: "omit" });
  };
  const sent = send();
  const used = token;
  const response = await sent;
  if (response.status !== 401) return response;
  // Another request may have replaced it already.
  if (token === used) forgetToken();
  return send();
}
