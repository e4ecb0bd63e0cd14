import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import i18next from "eslint-plugin-i18next";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores([
    "dist",
    "test-results",
    "wasm",
    "src/engine/views.ts",
    "src/screens/friend/api.ts",
  ]),
  {
    files: ["**/*.{ts,tsx}"],
    extends: [js.configs.recommended, typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    // What a visitor reads comes from the catalogue.
    files: ["src/**/*.tsx"],
    plugins: { i18next },
    rules: {
      "i18next/no-literal-string": [
        "error",
        {
          mode: "jsx-only",
          "should-validate-template": true,
          "jsx-attributes": {
            include: [
              "alt",
              "aria-(label|valuetext)",
              "detail",
              "label",
              "legend",
              "placeholder",
              "title",
            ],
          },
          "jsx-components": { exclude: ["code"] },
          callees: { exclude: ["t", "around", "slots"] },
          words: { exclude: [/^\P{L}*$/u, "PNG", "SVG", "7x6"] },
        },
      ],
    },
  },
);
