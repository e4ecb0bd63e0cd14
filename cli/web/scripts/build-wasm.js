// Builds the site's four WebAssembly modules into wasm/pkg.

import { fileURLToPath } from "node:url";
import { buildModule } from "../../js/scripts/wasm.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
for (const name of ["engine", "thinker", "formats", "training"]) {
  buildModule({ crate: "connect4-web", features: `module,${name}`, folder: "wasm/pkg", name });
}
