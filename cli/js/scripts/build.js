// Builds wasm/ (the modules, their JavaScript sides and the books) and dist/ (the compiled TypeScript).
// With --dev, the modules are quick to rebuild, but several times as large.

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { findRust, workspace } from "./rust.js";

const TARGET = "wasm32-unknown-unknown";
/** The features that make a module each, and the name of its files. */
const MODULES = { package: "connect4", site: "site", late: "late" };
const BOOKS = ["7x6.book", "7x6-small.book"];

const { values } = parseArgs({ options: { dev: { type: "boolean" } } });
process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const rust = findRust(TARGET);

// Messages would otherwise name files in the home folder of whoever built the package.
const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${homedir()}=~`];
const generator = cargoBuild("connect4-bindgen", "--features=generator");

for (const [feature, name] of Object.entries(MODULES)) {
  const module = cargoBuild(
    "connect4-js",
    `--target=${TARGET}`,
    `--profile=${values.dev ? "wasm-dev" : "wasm"}`,
    `--config=target.${TARGET}.rustflags=${JSON.stringify(flags)}`,
    "--no-default-features",
    `--features=module,${feature}`,
  );
  const stampFile = join("wasm", `.${name}.stamp`);
  const stamp = [module, generator].map((file) => statSync(file).mtimeMs).join(" ");
  if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
    run(generator, [module, "wasm", name, values.dev ? "keep-names" : "strip-names"]);
    writeFileSync(stampFile, stamp);
  }
}
for (const name of BOOKS) copyFileSync(join(workspace, "ai", "solver", name), join("wasm", name));

const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
run(process.execPath, [tsc, "--project", "tsconfig.build.json"]);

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
function run(program, args) {
  const { status, stdout, error } = spawnSync(program, args, {
    env: rust.env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  if (status === 0) return stdout;
  if (program !== rust.cargo || error) console.error(error?.message ?? stdout);
  process.exit(status ?? 1);
}
