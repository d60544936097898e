import js from "@eslint/js";
import globals from "globals";

const inBrowser = ["src/elements.js", "src/connect.js", "src/live-*.js"];

export default [
  js.configs.recommended,
  { ignores: inBrowser, languageOptions: { globals: globals.node } },
  { files: inBrowser, languageOptions: { globals: globals.browser } },
];
