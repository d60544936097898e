import { origin } from "./origin";
import type { Role } from "./role";

/** What the host's product file says. web/product.go serves it. */
interface Product {
  name: string;
  /** Empty unless the file gives one. */
  homeUrl: string;
  /** Of its colour, from light to dark. */
  shades: [string, string, string, string, string, string, string, string, string, string];
  /** Its own words for phrases such as "a group" and "subgroups and projects". */
  phrases: Record<string, string>;
  hasSubgroups: boolean;
  hasProjects: boolean;
  /** From least to most. */
  roles: { key: Role; name: string; free: boolean }[];
  defaultRole: Role;
}

/** Set once `loadProduct` has resolved. The pages' code is run only after that. */
export let product: Product;

async function fetchProduct() {
  const response = await fetch(`${origin}/product.json`);
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return (product = (await response.json()) as Product);
}

let loading: Promise<Product> | undefined;

/** Fetches the file once. A page calls this as it sends its first query, while its code is still loading. */
export const loadProduct = () =>
  (loading ??= fetchProduct().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
