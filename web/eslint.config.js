import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";
import { messageArguments } from "./lint/messageArguments.js";
import { sentences } from "./lint/sentences.js";

export default defineConfig(
  { ignores: ["dist", "src/gql", "test-results"] },
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [ts.configs.strictTypeChecked, { ...hooks.configs.flat.recommended, files: ["src/**"] }],
    languageOptions: { parserOptions: { project: ["tsconfig.json", "tests/tsconfig.json"] } },
    rules: {
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // The elements are built on the pages, so an import the other way makes a circle.
      "no-restricted-imports": ["error", { patterns: ["**/embed/*"] }],
    },
  },
  {
    files: ["src/**/*.{ts,tsx}"],
    // What only staff and developers read is in English.
    ignores: ["src/pages/{customers,demo,graphiql}/**", "src/pages/usage/StaffBilling.tsx"],
    plugins: { local: { rules: { "message-arguments": messageArguments } } },
    rules: { "no-restricted-syntax": ["error", ...sentences], "local/message-arguments": "error" },
  },
);
