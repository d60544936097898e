import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const generated = "src/gql/graphql.ts";
const prefix = "\0document:";

/** The generated syntax trees, by the name of their constant. */
function readDocuments() {
  const constants = readFileSync(generated, "utf8").matchAll(/export const (\w+) = (\{.*\}) as unknown as /g);
  return new Map([...constants].map(([, name = "", tree = ""]) => [name, tree]));
}

/**
 * Gives each GraphQL operation a module of its own, so that it loads with the code that uses it. As generated,
 * the `graphql` function brings all of them along, both as text and as trees.
 */
export function splitDocuments(): Plugin {
  let documents = new Map<string, string>();
  return {
    name: "split-documents",
    apply: "build",
    enforce: "pre",
    buildStart: () => void (documents = readDocuments()),
    resolveId: {
      filter: { id: /document:/ },
      handler: (id) => ({ id, moduleSideEffects: false }),
    },
    load: {
      filter: { id: /document:|src\/gql\/graphql\.ts$/ },
      handler(id) {
        if (id.startsWith(prefix)) return `export default ${documents.get(id.slice(prefix.length)) ?? ""}`;
        const exportOf = (name: string) =>
          `export { default as ${name} } from ${JSON.stringify(prefix + name)};`;
        return [...documents.keys()].map(exportOf).join("\n");
      },
    },
    transform: {
      filter: {
        id: { include: /\/src\/.*\.tsx?$/, exclude: /node_modules|\/src\/gql\// },
        code: "graphql(`",
      },
      handler(code) {
        let imports = "";
        const calls = /\bgraphql\(`\s*(query|mutation|subscription|fragment) (\w+)[^`]*`\)/g;
        const replaced = code.replace(calls, (_, kind: string, name: string) => {
          const constant = name + (kind === "fragment" ? "FragmentDoc" : "Document");
          if (!documents.has(constant)) this.error(`${generated} lacks ${constant}. Run npm run generate.`);
          imports += `import $${constant} from ${JSON.stringify(prefix + constant)};`;
          return `$${constant}`;
        });
        return imports + replaced;
      },
    },
  };
}
