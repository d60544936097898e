import { product } from "./productFile";

export { product };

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
