import react from "@vitejs/plugin-react";
import { defineConfig, type Plugin, type UserConfig } from "vite";

// `npm run dev` serves the pages from source, and passes the rest to a running `seatwarden demo`.
const server = { target: "http://127.0.0.1:3000", ws: true };
const checks = { moduleLevelDirective: false };

const pages: UserConfig = {
  plugins: [react()],
  html: { cspNonce: "__CSP_NONCE__" },
  build: {
    license: { fileName: "licenses.md" },
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: ["index.html", "graphiql.html"], checks },
  },
  server: { proxy: { "^/(graphql$|product.json|logo|auth/|demo/mail|sandbox/|groups/.*\\.csv)": server } },
};

/** Tells embed.js the hashed name of the stylesheet, which it puts in shadow roots and not in the host's page. */
const nameStylesheet: Plugin = {
  name: "name-stylesheet",
  enforce: "post",
  generateBundle(_, bundle) {
    const script = bundle["embed.js"];
    const stylesheet = Object.keys(bundle).find((name) => name.endsWith(".css"));
    if (script?.type !== "chunk" || !stylesheet) throw new Error("embed.js or its stylesheet is missing");
    script.code = script.code.replace("__EMBED_STYLESHEET__", stylesheet);
  },
};

/** The elements for the host's pages. They are built second, into the same folder. */
const embed: UserConfig = {
  plugins: [react(), nameStylesheet],
  build: {
    emptyOutDir: false,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: { input: "src/embed/elements.ts", output: { entryFileNames: "embed.js" }, checks },
  },
};

export default defineConfig(({ mode }) => (mode === "embed" ? embed : pages));
