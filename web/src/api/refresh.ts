import { useEffect } from "react";
import { createStore } from "./store";

// The pages keep no model of the data. A change only makes the queries on screen ask again, so
// every figure and every rule is the server's.
export const revision = createStore(0);

export function refresh() {
  revision.set(revision.get() + 1);
}

/** Keeps a page up to date, while it is in sight, with what no subscription tells of. */
export function useRefreshEvery(milliseconds: number, enabled = true) {
  useEffect(() => {
    if (!enabled) return;
    const timer = setInterval(() => document.hidden || refresh(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds, enabled]);
}

const shortestWait = 60;
const longestWait = 2000;
let wait = shortestWait;
let lastRefresh = 0;
let scheduled = false;

/** Shows a lone change at once, and waits longer each time while changes keep coming. */
export function refreshSoon() {
  if (scheduled) return;
  scheduled = true;
  const busy = performance.now() - lastRefresh < Math.max(wait, 500);
  wait = busy ? Math.min(wait * 3, longestWait) : shortestWait;
  setTimeout(() => {
    scheduled = false;
    lastRefresh = performance.now();
    refresh();
  }, wait);
}
