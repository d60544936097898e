import { useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "wouter";

/** Reads those of these rows that are still in the list. It is given no more ids than fit on a page. */
export type Reread<Row> = (ids: string[]) => Promise<Row[] | undefined>;

const pageSize = 25;

async function rereadAll<Row>(ids: string[], reread: Reread<Row>) {
  const found: Row[] = [];
  for (let from = 0; from < ids.length; from += pageSize) {
    found.push(...((await reread(ids.slice(from, from + pageSize))) ?? []));
  }
  return found;
}

/**
 * The ticked rows of the list that the address describes, kept up to date on whichever page they are.
 * A tick ends when its row leaves the list, and when the search, filter or order changes.
 * `onPage` is undefined until the page that the address asks for has arrived.
 */
export function useSelection<Row>(
  onPage: Row[] | undefined,
  idOf: (row: Row) => string,
  reread?: Reread<Row>,
) {
  const [params] = useSearchParams();
  const list = [...params].filter(([name]) => name !== "after").join();
  const [ticked, setTicked] = useState<Row[]>([]);
  const [seen, see] = useState({ list, onPage });
  const among = (rows: Row[] | undefined, row: Row) => rows?.find((other) => idOf(other) === idOf(row));

  if (seen.list !== list || seen.onPage !== onPage) {
    see({ list, onPage });
    setTicked(seen.list === list ? ticked.map((row) => among(onPage, row) ?? row) : []);
  }

  const elsewhere = ticked.filter((row) => !among(onPage, row));
  /** Gives a function that brings a ticked row on another page up to date, or drops it if it has gone. */
  const rereadElsewhere = useEffectEvent(async () => {
    const found = reread ? await rereadAll(elsewhere.map(idOf), reread) : elsewhere;
    return (row: Row) => (among(elsewhere, row) ? (among(found, row) ?? []) : [row]);
  });
  const anyElsewhere = elsewhere.length > 0;
  // Each refresh gives a new `onPage`. After a failure the ticks stay as they are until the next.
  useEffect(() => {
    if (!onPage || !anyElsewhere) return;
    let current = true;
    rereadElsewhere().then(
      (update) => current && setTicked((rows) => rows.flatMap(update)),
      () => undefined,
    );
    return () => {
      current = false;
    };
  }, [onPage, anyElsewhere]);

  return {
    rows: ticked,
    onOtherPages: elsewhere.length,
    has: (row: Row) => among(ticked, row) !== undefined,
    set: (changed: Row[], tick: boolean) =>
      setTicked((rows) => [...rows.filter((row) => !among(changed, row)), ...(tick ? changed : [])]),
  };
}
