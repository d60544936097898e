import { useEffect, useEffectEvent, useState } from "react";
import {
  type AnyVariables,
  type CombinedError,
  createRequest,
  type TypedDocumentNode,
  useClient,
} from "urql";
import { isPassing } from "./errors";
import { revision } from "./refresh";
import { retryDelay } from "./socket";

/**
 * A query that asks again after each change. It keeps its last answer until the server gives
 * another, so that neither a refetch nor an outage takes the page, and its input, away.
 */
export function useLiveQuery<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
) {
  const client = useClient();
  const [answer, setAnswer] = useState<{ data?: Data; error?: CombinedError }>({});
  const { key } = createRequest(query, variables);
  const fetchAnswer = useEffectEvent(() => client.query(query, variables).toPromise());

  useEffect(() => {
    let current = true;
    let asking = false;
    let retry: number | undefined;
    const ask = async () => {
      if (asking) return;
      asking = true;
      clearTimeout(retry);
      const asked = revision.get();
      const { data, error } = await fetchAnswer();
      asking = false;
      if (!current) return;
      const away = error !== undefined && isPassing(error);
      setAnswer((last) => ({ data: away ? last.data : data, error }));
      // The request may predate a change that came while it was in flight.
      if (revision.get() !== asked) start();
      else if (away) retry = window.setTimeout(start, retryDelay());
    };
    const start = () => void ask();
    start();
    const unsubscribe = revision.subscribe(start);
    return () => {
      current = false;
      clearTimeout(retry);
      unsubscribe();
    };
  }, [client, key]);
  return answer;
}
