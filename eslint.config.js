import { readFileSync } from "node:fs";

import js from "@eslint/js";
import globals from "globals";

const older = JSON.parse(readFileSync(new URL("older-scripts.json", import.meta.url), "utf8"));

export default [
  { ignores: [".venv/", "build/", "dist/", ...older.exclude] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
