import react from "@vitejs/plugin-react";
import { defineConfig, type UserConfig } from "vite";
import { splitDocuments } from "./build/documents.ts";
import { embedFirstLoad, pagesFirstLoad } from "./build/firstLoad.ts";

// `npm run dev` serves the pages from source, and passes the rest to a running `seatwarden demo`.
const server = { target: "http://127.0.0.1:3000", ws: true };
const checks = { moduleLevelDirective: false };
const html = { cspNonce: "__CSP_NONCE__" };
const chunkSizeWarningLimit = 1000;

const pages: UserConfig = {
  plugins: [react(), splitDocuments(), pagesFirstLoad],
  html,
  build: {
    license: { fileName: "licenses.md" },
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit,
    rolldownOptions: { checks },
  },
  server: { proxy: { "^/(graphql$|product.json|logo|auth/|demo/mail|sandbox/|groups/.*\\.csv)": server } },
};

// The other two are built after the pages, into the same folder. Sharing code would split the pages into more files.

const graphiql: UserConfig = {
  plugins: [react()],
  html,
  build: {
    license: { fileName: "licenses-graphiql.md" },
    emptyOutDir: false,
    chunkSizeWarningLimit,
    rolldownOptions: { input: "graphiql.html", checks },
  },
};

/** The elements for the host's pages. */
const embed: UserConfig = {
  plugins: [react(), splitDocuments(), embedFirstLoad],
  build: {
    emptyOutDir: false,
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit,
    rolldownOptions: {
      input: ["src/embed/start.ts", "src/embed/banners.ts"],
      preserveEntrySignatures: "allow-extension",
      checks,
    },
  },
};

export default defineConfig(({ mode }) => ({ graphiql, embed })[mode] ?? pages);
