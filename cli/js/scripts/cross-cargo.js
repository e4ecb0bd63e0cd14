// Usage: node cross-cargo.js TARGET CARGO_ARGUMENT...

import { spawnSync } from "node:child_process";
import { findRust } from "./rust.js";

const [target = "", ...rest] = process.argv.slice(2);
const { cargo, env } = findRust(target);
const run = spawnSync(cargo, rest, {
  env: { ...env, CARGO_BUILD_TARGET: target },
  stdio: "inherit",
});
process.exit(run.status ?? 1);
