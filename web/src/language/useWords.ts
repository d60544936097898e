import { createContext, use } from "react";
import type { Words } from "./words";

export const WordsContext = createContext<Words | null>(null);

/** The language of this page or element. Two elements of a host's page may differ. */
export function useWords() {
  const t = use(WordsContext);
  if (!t) throw new Error("useWords needs InLanguage around it");
  return t;
}
