// Plugins that make a page's first load small, and have all its files requested at once.
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import postcss from "postcss";
import { minify, type Plugin, type Rolldown, transformWithOxc } from "vite";
import { chunkOf, chunksOf, scriptsFor, stylesheetOf } from "./bundle.ts";

type Context = Rolldown.PluginContext;
type Bundle = Rolldown.OutputBundle;

const mantineClass = /\bm_[0-9a-f]{6,8}\b/g;

/** Replaces the stylesheet with one that lacks the rules of the Mantine components that no script uses. */
function trimStyles(context: Context, bundle: Bundle) {
  const used = new Set(chunksOf(bundle).flatMap(({ code }) => code.match(mantineClass) ?? []));
  const whole = stylesheetOf(bundle);
  const sheet = postcss.parse(whole.source.toString());
  sheet.walkRules((rule) => {
    const classes = rule.selector.match(mantineClass);
    if (classes?.every((name) => !used.has(name))) rule.remove();
  });
  Reflect.deleteProperty(bundle, whole.fileName);
  // Browsers keep a file for good, so its name must be a hash of what is left.
  const source = sheet.toString();
  const fileName = context.getFileName(context.emitFile({ type: "asset", name: "style.css", source }));
  return { fileName, source, replaced: whole.fileName };
}

/** Adds a Brotli copy of each file, which embed.go serves. It is too slow to make for a request. */
async function compress(context: Context, files: { fileName: string; source: string }[]) {
  for (const { fileName, source } of files)
    context.emitFile({
      type: "asset",
      fileName: `${fileName}.br`,
      source: await promisify(brotliCompress)(source),
    });
}

const sourcesOf = (bundle: Bundle, names: string[]) =>
  chunksOf(bundle)
    .filter(({ fileName }) => names.includes(fileName))
    .map(({ fileName, code }) => ({ fileName, source: code }));

/** Vite rewrites dynamic imports after the plugins that only say `enforce: "post"`. The copies must have that. */
const last = (handler: (this: Context, options: unknown, bundle: Bundle) => Promise<void>) =>
  ({ order: "post", handler }) as const;

/** Has index.html preload the code that src/main.ts imports once it has asked for the data. */
export const pagesFirstLoad: Plugin = {
  name: "pages-first-load",
  generateBundle: last(async function (_, bundle) {
    const page = bundle["index.html"];
    if (page?.type !== "asset") throw new Error("index.html is missing");
    const styles = trimStyles(this, bundle);
    const scripts = scriptsFor(bundle, "/src/main.ts", "/src/render.tsx");
    const html = page.source.toString().replace(styles.replaced, styles.fileName);
    const links = scripts
      .filter((name) => !html.includes(name))
      .map((name) => `  <link rel="modulepreload" crossorigin href="/${name}">\n  `);
    page.source = html.replace("</head>", `${links.join("")}</head>`);
    await compress(this, [styles, ...sourcesOf(bundle, scripts)]);
  }),
};

/** Writes embed.js. Bundled, it would import the bundler's helpers, which costs a round trip. */
export const embedFirstLoad: Plugin = {
  name: "embed-first-load",
  generateBundle: last(async function (_, bundle) {
    const styles = trimStyles(this, bundle);
    const files = {
      page: scriptsFor(bundle, "/embed/start.ts", "/embed/page.tsx"),
      banners: scriptsFor(bundle, "/embed/banners.ts"),
      stylesheet: styles.fileName,
    };
    const path = "src/embed/elements.ts";
    const { code } = await transformWithOxc(await readFile(path, "utf8"), path, {
      define: { __EMBED_FILES__: JSON.stringify(files) },
    });
    const linked = code.replace(
      /import\("\.\/(\w+)"\)/g,
      (_, name: string) => `import("./${chunkOf(bundle, `/embed/${name}.ts`).fileName}")`,
    );
    const source = (await minify("embed.js", linked, { module: true })).code;
    this.emitFile({ type: "asset", fileName: "embed.js", source });
    await compress(this, [styles, ...sourcesOf(bundle, [...files.page, ...files.banners])]);
  }),
};
