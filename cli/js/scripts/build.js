// Builds wasm/ (the module, its JavaScript side and the books) and dist/ (the compiled TypeScript).
// With --dev, the module is quick to rebuild, but several times as large.

import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { findRust, workspace } from "./rust.js";

const TARGET = "wasm32-unknown-unknown";
const BOOKS = ["7x6.book", "7x6-small.book"];

const { values } = parseArgs({ options: { dev: { type: "boolean" } } });
process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const rust = findRust(TARGET);

const module = cargoBuild(
  "connect4-js",
  `--target=${TARGET}`,
  `--profile=${values.dev ? "wasm-dev" : "wasm"}`,
  `--config=target.${TARGET}.rustflags=["-Ctarget-feature=+simd128"]`,
);
const generator = cargoBuild("connect4-bindgen", "--features=generator");
const books = BOOKS.map((name) => join(workspace, "ai", "book", name));

const stampFile = join("wasm", ".sources");
const sources = [module, generator, ...books];
const stamp = sources.map((file) => `${file} ${String(statSync(file).mtimeMs)}\n`).join("");
if (!existsSync(stampFile) || readFileSync(stampFile, "utf8") !== stamp) {
  run(generator, [module, "wasm"]);
  for (const name of BOOKS) copyFileSync(join(workspace, "ai", "book", name), join("wasm", name));
  writeFileSync(stampFile, stamp);
}

const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
run(process.execPath, [tsc, "--build", "tsconfig.build.json"]);

/**
 * Builds a package, and returns the path of its program or module.
 * @param {string} name
 * @param {string[]} flags
 */
function cargoBuild(name, ...flags) {
  const format = "--message-format=json-render-diagnostics";
  const output = run(rust.cargo, ["build", "--locked", format, `--package=${name}`, ...flags]);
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
