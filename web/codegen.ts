import type { CodegenConfig } from "@graphql-codegen/cli";

export default {
  schema: "../graph/schema/*.graphqls",
  documents: ["src/**/*.{ts,tsx}", "!src/gql/**"],
  generates: {
    "src/gql/": {
      preset: "client",
      presetConfig: { fragmentMasking: false },
      config: {
        useTypeImports: true,
        enumsAsTypes: true,
        skipTypename: true,
        strictScalars: true,
        scalars: { Date: "string", Time: "string", Upload: "File" },
      },
    },
  },
} satisfies CodegenConfig;
