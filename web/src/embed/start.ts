// The small part of a page's element, which asks for the data while the rest is on its way.
import { openGroup } from "../api/opening";
import { loadProduct } from "../api/productFile";
import { type GetToken, takeTokensFrom } from "../api/token";
import type { showPage } from "./page";
import type { View } from "./view";

/** Starts an element that shows one of a group's pages. */
export function startPage(page: "members" | "usage", root: ShadowRoot, css: () => Promise<string>): View {
  let view: ReturnType<typeof showPage> | undefined;
  let removed = false;
  const loadView = async () => {
    const [styles] = await Promise.all([css(), loadProduct()]);
    const pages = await import("./page");
    return removed ? undefined : (view ??= pages.showPage(page, root, styles));
  };
  let tokens: GetToken | undefined;
  let opened: { group: string; opening: ReturnType<typeof openGroup> } | undefined;
  return {
    update({ group, scheme, getToken, token }) {
      if (getToken !== tokens) takeTokensFrom((tokens = getToken), token);
      if (group !== opened?.group) opened = { group, opening: openGroup(group, page) };
      const settings = { ...opened, scheme };
      void loadView().then((shown) => shown?.update(settings));
    },
    remove() {
      removed = true;
      view?.remove();
    },
    focus: () => view?.focus(),
  };
}
