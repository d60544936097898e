// The server's own pages start here. This asks for the data while the rest, which the page preloads, is on its way.
import { openGroup, openHome, openOtherPage } from "./api/opening";
import { loadProduct } from "./api/product";
import { groupPage } from "./group/paths";

function open(locale: string, { pathname, search }: Location) {
  const { fullPath, page = "group_members" } = groupPage.exec(pathname)?.groups ?? {};
  if (!fullPath) return pathname === "/" && !search ? openHome(locale) : openOtherPage(locale);
  const list = page === "group_members" ? "members" : page === "usage_quotas" ? "usage" : undefined;
  // An address with a query names a tab or a filter, which only the page's code can read.
  return openGroup(locale, fullPath.slice(1), search ? undefined : list);
}

// The page preloads the product's file too, so it comes with this script.
void loadProduct("").then(async (catalog) => {
  const opening = open(catalog.locale, location);
  (await import("./render")).render(catalog, opening);
});
