import { useSyncExternalStore } from "react";

/** A value that code outside React sets and components watch. */
export function createStore<T>(value: T) {
  const watchers = new Set<() => void>();
  const get = () => value;
  const subscribe = (watcher: () => void) => {
    watchers.add(watcher);
    return () => watchers.delete(watcher);
  };
  return {
    get,
    subscribe,
    set(next: T) {
      value = next;
      watchers.forEach((watcher) => watcher());
    },
    useValue: () => useSyncExternalStore(subscribe, get),
  };
}
