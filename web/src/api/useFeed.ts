import { useEffect, useEffectEvent } from "react";
import { type AnyVariables, createRequest, type TypedDocumentNode } from "urql";
import { pipe, subscribe, onEnd } from "wonka";

import { retryDelay } from "./origin";
import { refreshSoon } from "./refresh";
import { useApi } from "./useApi";

/** What a subscription is to: a group, or one request of the viewer's. */
type Subject = { groupId: string } | { requestId: string };

/**
 * Follows a subscription, which false `variables` turn off. Each event refreshes the page, unless `onEvent` is given
 * to decide that. When it ends, for a lost connection or an expired cursor alike, the page queries again and resumes
 * with the newest variables.
 */
export function useFeed<Data, Variables extends Subject>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables> | false,
  onEvent: (event: Data) => void = refreshSoon,
) {
  const { client } = useApi();
  const subject = variables && ("groupId" in variables ? variables.groupId : variables.requestId);
  const request = useEffectEvent(() => createRequest(document, variables as Variables & AnyVariables));
  const hear = useEffectEvent(({ data }: { data?: Data }) => {
    if (data) onEvent(data);
    else refreshSoon();
  });
  useEffect(() => {
    if (subject === false) return;
    let mounted = true;
    let stop: () => void;
    const start = () => {
      const feed = pipe(
        client.executeSubscription<Data>(request()),
        onEnd(restart),
        subscribe((result) => hear(result)),
      );
      stop = () => feed.unsubscribe();
    };
    const restart = () => {
      if (!mounted) return;
      refreshSoon();
      const timer = setTimeout(start, retryDelay());
      stop = () => clearTimeout(timer);
    };
    start();
    return () => {
      mounted = false;
      stop();
    };
  }, [client, document, subject]);
}
