// Builds a WebAssembly module and its JavaScript side, for this package and for the site.
// With --dev, a module is quick to rebuild, but several times as large.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { findRust } from "./rust.js";

const TARGET = "wasm32-unknown-unknown";
const { dev } = parseArgs({ options: { dev: { type: "boolean" } } }).values;
const rust = findRust(TARGET);

/**
 * Writes `name.js` and `name_bg.wasm` into `folder`, unless they are up to date.
 * @param {{ crate: string, features: string, folder: string, name: string }} module
 */
export function buildModule({ crate, features, folder, name }) {
  // Messages would otherwise name files in the home folder of whoever built the module.
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${homedir()}=~`];
  const generator = cargoBuild("connect4-bindgen", "--features=generator");
  const module = cargoBuild(
    crate,
    `--target=${TARGET}`,
    `--profile=${dev ? "wasm-dev" : "wasm"}`,
    `--config=target.${TARGET}.rustflags=${JSON.stringify(flags)}`,
    "--no-default-features",
    `--features=${features}`,
  );
  const stampFile = join(folder, `.${name}.stamp`);
  const stamp = [module, generator].map((file) => statSync(file).mtimeMs).join(" ");
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    run(generator, [module, folder, name, dev ? "keep-names" : "strip-names"]);
    writeFileSync(stampFile, stamp);
  }
}

/**
 * Builds a package, and returns the path of its program or module.
 * @param {string} name
 * @param {string[]} options
 */
function cargoBuild(name, ...options) {
  const format = "--message-format=json-render-diagnostics";
  const output = run(rust.cargo, ["build", "--locked", format, `--package=${name}`, ...options]);
  // The last message says that the build has finished, and the one before it is the package's.
  /** @type {unknown} */
  const message = JSON.parse(output.trim().split("\n").at(-2) ?? "");
  return /** @type {{ filenames: [string] }} */ (message).filenames[0];
}

/**
 * Returns what a program prints, or exits if it fails.
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  const { status, stdout, error } = spawnSync(program, args, {
    env: rust.env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status === 0) return stdout;
  if (program !== rust.cargo || error) console.error(error?.message ?? stdout);
  process.exit(status ?? 1);
}
