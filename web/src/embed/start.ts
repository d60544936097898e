// The small part of a page's element, which asks for the data while the rest is on its way.
import { openGroup } from "../api/opening";
import { acceptLanguage } from "../api/product";
import { type GetToken, takeTokensFrom } from "../api/token";
import { catalogLoader } from "./catalog";
import type { showPage } from "./page";
import type { Settings, View } from "./view";

/** Starts an element that shows one of a group's pages. */
export function startPage(page: "members" | "usage", root: ShadowRoot, css: () => Promise<string>): View {
  let view: ReturnType<typeof showPage> | undefined;
  let latest: Settings | undefined;
  let tokens: GetToken | undefined;
  let opened: { group: string; lang: string; opening: ReturnType<typeof openGroup> } | undefined;
  const loadCatalog = catalogLoader();
  const show = async (settings: Settings, opening: ReturnType<typeof openGroup>) => {
    const [styles, catalog] = await Promise.all([css(), loadCatalog(settings)]);
    const pages = await import("./page");
    // Meanwhile the element may have been removed, or given a language whose catalog came sooner.
    if (settings === latest)
      (view ??= pages.showPage(page, root, styles)).update({ ...settings, catalog, opening });
  };
  return {
    update(settings) {
      const { group, lang, getToken, token } = (latest = settings);
      if (getToken !== tokens) takeTokensFrom((tokens = getToken), token);
      if (group !== opened?.group || lang !== opened.lang)
        opened = { group, lang, opening: openGroup(acceptLanguage(lang), group, page) };
      void show(settings, opened.opening);
    },
    remove() {
      latest = undefined;
      view?.remove();
    },
    focus: () => view?.focus(),
  };
}
