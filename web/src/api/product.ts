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

export const product = (await (await fetch(`${origin}/product.json`)).json()) as Product;

const longestFirst = Object.keys(product.phrases).sort((a, b) => b.length - a.length);
const phrases = new RegExp(`\\b(?:${longestFirst.join("|")})\\b`, "g");

/**
 * Puts the product's words for group, subgroup, project and owner in a sentence, with plurals and articles.
 * Inserted values, which may be a user's text, are left alone: say`Create a project in ${name}`.
 */
export function say(sentence: TemplateStringsArray, ...values: (string | number)[]) {
  const raw = sentence.map((part) => part.replace(phrases, (phrase) => product.phrases[phrase] ?? phrase));
  return String.raw({ raw }, ...values);
}
