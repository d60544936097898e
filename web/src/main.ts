// The server's own pages start here. This asks for the data while the rest, which the page preloads, is on its way.
import { openGroup, openHome, openOtherPage } from "./api/opening";
import { loadProduct } from "./api/productFile";
import { groupPage } from "./group/paths";

function open({ pathname, search }: Location) {
  const { fullPath, page = "group_members" } = groupPage.exec(pathname)?.groups ?? {};
  if (!fullPath) return pathname === "/" && !search ? openHome() : openOtherPage();
  const list = page === "group_members" ? "members" : page === "usage_quotas" ? "usage" : undefined;
  // An address with a query names a tab or a filter, which only the page's code can read.
  return openGroup(fullPath.slice(1), search ? undefined : list);
}

const opening = open(location);
void loadProduct().then(async () => (await import("./render")).render(opening));
