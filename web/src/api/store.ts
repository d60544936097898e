import { useEffect, useSyncExternalStore } from "react";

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

/** Adds one to a store's count while the component is mounted and `counted` is true. */
export function useCountedIn(store: ReturnType<typeof createStore<number>>, counted = true) {
  useEffect(() => {
    if (!counted) return;
    store.set(store.get() + 1);
    return () => store.set(store.get() - 1);
  }, [store, counted]);
}
