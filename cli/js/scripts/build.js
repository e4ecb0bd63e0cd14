// Builds wasm/ (the module, its JavaScript side and the books) and dist/ (the compiled TypeScript,
// and the site's board).

import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { workspace } from "./rust.js";
import { buildModule, run } from "./wasm.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
buildModule({ crate: "connect4-js", features: "module", folder: "wasm", name: "connect4" });
for (const name of ["7x6.book", "7x6-small.book"]) {
  copyFileSync(join(workspace, "ai", "solver", name), join("wasm", name));
}
const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
run(process.execPath, [tsc, "--project", "tsconfig.build.json"]);

const element = join(workspace, "cli", "web", "src", "element");
await build({
  configFile: false,
  logLevel: "warn",
  // The site's own packages need not be installed.
  resolve: { alias: { "./host": join(element, "host.ts") }, dedupe: ["preact", "@fluent/bundle"] },
  build: {
    lib: { entry: join(element, "view.tsx"), formats: ["es"], fileName: "board" },
    emptyOutDir: false,
    license: { fileName: "LICENSES.md" },
  },
});
