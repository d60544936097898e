import { type Catalog, loadProduct } from "../api/product";
import type { Settings } from "./view";

/** Gives a function that loads an element's catalog, and loads it again only when its language may differ. */
export function catalogLoader(part?: "banners") {
  let last: { chosenBy: unknown; catalog: Promise<Catalog> } | undefined;
  return ({ lang, getToken }: Settings) => {
    // Without a `lang` the language is the user's, and another function may be for another user.
    const chosenBy = lang || getToken;
    if (last?.chosenBy !== chosenBy) {
      last = { chosenBy, catalog: loadProduct(lang, part) };
      last.catalog.catch(() => (last = undefined)); // whoever waits for it reports that
    }
    return last.catalog;
  };
}
