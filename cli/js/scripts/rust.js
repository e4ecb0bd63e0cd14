// Finds a Rust that can build for another target.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of the Cargo workspace. */
export const workspace = fileURLToPath(new URL("../../..", import.meta.url));

/**
 * The installed Rust if it has `target` or rustup can add it, and otherwise conda-forge's, which is
 * kept in the user's cache. Without either, it says what to install and exits.
 * @param {string} target
 * @returns {{ cargo: string, env: NodeJS.ProcessEnv }}
 */
export function findRust(target) {
  const installed = { cargo: "cargo", env: process.env };
  if (hasTarget("rustc", target)) return installed;

  // The oldest Rust that the workspace supports, so that this build checks that promise too.
  const manifest = readFileSync(join(workspace, "Cargo.toml"), "utf8");
  const version = /^rust-version = "(.*)"/m.exec(manifest)?.[1] ?? "";
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const prefix = join(cache, "connect4", `rust-${version}-${target}`);
  const bin = process.platform === "win32" ? join(prefix, "Library", "bin") : join(prefix, "bin");

  if (!hasTarget(join(bin, "rustc"), target)) {
    if (spawnSync("rustup", ["target", "add", target]).status === 0) return installed;
    const create = ["create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge"];
    const packages = [`rust=${version}`, `rust-std-${target}=${version}`];
    const stdio = /** @type {const} */ (["ignore", 2, 2]);
    if (spawnSync("micromamba", [...create, ...packages], { stdio: [...stdio] }).status !== 0) {
      console.error(
        `No Rust here can build for ${target}. Install rustup and run ` +
          `'rustup target add ${target}', or install micromamba, and then run this again.`,
      );
      process.exit(1);
    }
  }

  // Two compilers that share a target folder would each rebuild what the other has built.
  const shared = process.env.CARGO_TARGET_DIR ?? join(workspace, "target");
  const env = {
    ...process.env,
    CARGO_TARGET_DIR: join(shared, `rust-${version}`),
    RUSTC: join(bin, "rustc"),
    RUSTDOC: join(bin, "rustdoc"),
  };
  return { cargo: join(bin, "cargo"), env };
}

/**
 * @param {string} rustc
 * @param {string} target
 */
function hasTarget(rustc, target) {
  const answer = spawnSync(rustc, ["--print", "target-libdir", "--target", target]);
  return answer.status === 0 && existsSync(answer.stdout.toString().trim());
}
