import { createElement, Fragment, type ReactNode, useMemo } from "react";
import { Provider } from "urql";
import { apiIn } from "../api/client";
import type { Catalog } from "../api/product";
import { WordsContext } from "./useWords";
import { type MessageId, type RichValues, type Words, wordsOf } from "./words";

// As arguments and not as an array, the pieces need no keys.
const join = (parts: ReactNode[]) => createElement(Fragment, null, ...parts);

function richWordsOf(catalog: Catalog): Words {
  const t = wordsOf(catalog);
  const rich = (id: MessageId, values: RichValues) => {
    const all: RichValues = { b: (text) => <b>{text}</b>, ...values };
    const joined = Object.entries(all).map(([name, value]) => [
      name,
      typeof value === "function" ? (parts: ReactNode[]) => value(join(parts)) : value,
    ]);
    return join(t.parts(id, Object.fromEntries(joined) as object));
  };
  return Object.assign(t, { rich });
}

/** Has its children speak a catalog's language, and ask the server to. */
export function InLanguage({ catalog, children }: { catalog: Catalog; children: ReactNode }) {
  const t = useMemo(() => richWordsOf(catalog), [catalog]);
  return (
    <WordsContext value={t}>
      <Provider value={apiIn(catalog.locale).client}>{children}</Provider>
    </WordsContext>
  );
}
