import { origin } from "./origin";
import type { Role } from "./role";
import { fetchAsUser } from "./token";

/** What the host's product file says, in any language. web/product.go serves it. */
interface Product {
  name: string;
  /** Empty unless the file gives one. */
  homeUrl: string;
  /** Of its colour, from light to dark. */
  shades: [string, string, string, string, string, string, string, string, string, string];
  hasSubgroups: boolean;
  hasProjects: boolean;
  /** From least to most. */
  roles: { key: Role; free: boolean }[];
  defaultRole: Role;
}

/** What comes with it in one language. */
export interface Catalog {
  /** For dates and numbers: de-AT, where the messages are those of de. */
  locale: string;
  /** ICU MessageFormat, by id. */
  messages: Record<string, string>;
  /** The host's words, such as `group` and `anOwner`, which are arguments of every message. */
  words: Record<string, string>;
  roleNames: Record<Role, string>;
}

/** Set once `loadProduct` has resolved. The pages' code is run only after that. */
export let product: Product;

async function fetchFile(url: URL) {
  if (url.searchParams.has("lang")) return fetch(url);
  // Someone who has no working token must still be told so, in their browser's language.
  const response = await fetchAsUser(url).catch(() => undefined);
  return response && response.status !== 401 ? response : fetch(url, { credentials: "omit" });
}

async function fetchProduct(url: URL) {
  const response = await fetchFile(url);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  const file = (await response.json()) as Product & Omit<Catalog, "locale">;
  product = file;
  return { ...file, locale: response.headers.get("content-language") ?? "en" };
}

const loading = new Map<string, Promise<Catalog>>();

/**
 * Fetches the file with the catalog for `lang`, or with the part that the banners element needs. With "" the
 * server chooses: the user's language, or else the browser's. Elements that start together share the request.
 */
export function loadProduct(lang: string, part?: "banners") {
  const url = new URL("/product.json", origin);
  if (lang) url.searchParams.set("lang", lang);
  if (part) url.searchParams.set("part", part);
  const catalog = loading.get(url.href) ?? fetchProduct(url).finally(() => loading.delete(url.href));
  loading.set(url.href, catalog);
  return catalog;
}

/** The Accept-Language that leads the server to the same choice, before the file has come. `*` is the user's. */
export const acceptLanguage = (lang: string) =>
  lang ? `${lang},en;q=0.1` : ["*", ...navigator.languages].join(",");
