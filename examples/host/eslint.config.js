import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { ignores: ["src/live-count.js"], languageOptions: { globals: globals.node } },
  { files: ["src/live-count.js"], languageOptions: { globals: globals.browser } },
];
