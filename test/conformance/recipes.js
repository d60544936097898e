import { readFileSync } from "node:fs";

const page = readFileSync(new URL("../../docs/reference/clients.md", import.meta.url), "utf8");
const source = [...page.matchAll(/^```js\n(.*?)^```$/gms)]
  .map(([, code]) => code.replace(/ from "(.+)"/g, (_, name) => ` from "${import.meta.resolve(name)}"`))
  .join("\n");

/** What the JavaScript in docs/reference/clients.md exports. */
export const recipes = await import(`data:text/javascript,${encodeURIComponent(source)}`);
