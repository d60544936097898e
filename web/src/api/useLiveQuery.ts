import { useEffect, useRef, useState } from "react";
import { type AnyVariables, type TypedDocumentNode, useQuery } from "urql";
import { isPassing } from "./errors";
import { revision } from "./refresh";
import { retryDelay } from "./socket";

/** A query that asks again after each change, and keeps its last answer while the server is away. */
export function useLiveQuery<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
) {
  const [{ data, error, fetching }, askAgain] = useQuery({ query, variables });

  // A request in flight may predate the change, so it is followed by one more and never cancelled.
  const latest = revision.useValue();
  const asked = useRef(latest);
  useEffect(() => {
    if (fetching || asked.current === latest) return;
    asked.current = latest;
    askAgain();
  }, [fetching, latest, askAgain]);

  const away = error !== undefined && isPassing(error);
  useEffect(() => {
    if (!away || fetching) return;
    const timer = setTimeout(askAgain, retryDelay());
    return () => clearTimeout(timer);
  }, [away, fetching, askAgain]);

  const [kept, keep] = useState(data);
  if (!away && data !== kept) keep(data);
  return { data: away ? kept : data, error };
}
