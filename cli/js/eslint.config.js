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
    // The compiler checks names.
    rules: { "no-undef": "off" },
  },
);
