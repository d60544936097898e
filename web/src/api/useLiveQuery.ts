import { createContext, use, useEffect, useEffectEvent, useState } from "react";
import {
  type AnyVariables,
  type CombinedError,
  createRequest,
  type TypedDocumentNode,
  useClient,
} from "urql";
import { isPassing, isSignedOut } from "./errors";
import type { Opening } from "./opening";
import { retryDelay } from "./origin";
import { revision } from "./refresh";
import { createStore, useCountedIn } from "./store";
import { askTogether, type Reply } from "./together";

/** What was asked while the page's code loaded. A query takes its first answer from here, if it is here. */
export const OpeningContext = createContext<Opening | undefined>(undefined);

/** Drops the answers that no query has taken, since they may be out of date. */
export const discard = (opening?: Opening) => void opening?.then((answers) => answers.clear());

/** How many of the queries on screen could not be brought up to date. */
export const failingQueries = createStore(0);

const unanswered = createStore(0);

/** Resolves once every query on screen has had its first answer. */
export const pageShown = new Promise<void>((resolve) => {
  // The count passes through zero when an answer brings components with queries of their own.
  const check = () => {
    if (unanswered.get() > 0) return;
    unsubscribe();
    resolve();
  };
  const unsubscribe = unanswered.subscribe(() => setTimeout(check));
});

/** How many forms hold input. While any does, the page outlasts its session, and waits for the next. */
export const openForms = createStore(0);

const isWorthRetrying = (error: CombinedError) =>
  isPassing(error) || (isSignedOut(error) && openForms.get() > 0);

export interface Answer<Data = unknown> {
  data?: Data;
  error?: CombinedError;
  /** The data is still that of earlier variables. It goes if the new request fails. */
  stale: boolean;
}

/**
 * A query that asks again after each change. It keeps its last answer until the server gives
 * another, so that neither a refetch nor an outage takes the page, and its input, away.
 */
export function useLiveQuery<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
): Answer<Data> {
  const client = useClient();
  const [answer, setAnswer] = useState<{ key?: number; data?: Data; error?: CombinedError }>({});
  const opening = use(OpeningContext);
  const request = createRequest(query, variables);
  const { key } = request;
  const fetchAnswer = useEffectEvent(async () => {
    const answers = await opening;
    const data = answers?.get(key);
    return (answers?.delete(key) ? { data } : await askTogether(client, request)) as Reply<Data>;
  });
  const discardOpening = useEffectEvent(() => discard(opening));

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
      const retrying = error !== undefined && isWorthRetrying(error);
      setAnswer((last) => ({ key, data: retrying && last.key === key ? last.data : data, error }));
      // The request may predate a change that came while it was in flight.
      if (revision.get() !== asked) start();
      else if (retrying) retry = window.setTimeout(start, retryDelay());
    };
    const start = () => void ask();
    start();
    const unsubscribe = revision.subscribe(() => {
      discardOpening();
      start();
    });
    return () => {
      current = false;
      clearTimeout(retry);
      unsubscribe();
    };
  }, [client, key]);

  useCountedIn(unanswered, answer.key === undefined);
  useCountedIn(failingQueries, answer.error !== undefined && isPassing(answer.error));

  const stale = answer.key !== key;
  return { data: answer.data, error: stale ? undefined : answer.error, stale };
}
