import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "wasm", "ts/answers.ts"]),
  js.configs.recommended,
  { files: ["test/**"], languageOptions: { globals: globals.node } },
  {
    files: ["ts/**", "scripts/**"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // The compiler checks names.
      "no-undef": "off",
      // What was caught, and the reason of a signal, are passed on as they are.
      "@typescript-eslint/prefer-promise-reject-errors": [
        "error",
        { allowThrowingAny: true, allowThrowingUnknown: true },
      ],
    },
  },
);
