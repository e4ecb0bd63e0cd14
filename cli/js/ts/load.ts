// Starting the package's WebAssembly module.

import instantiate from "../wasm/connect4.js";
import { fileSource } from "./checks.js";
import { failure, messageOf } from "./errors.js";
import { ownFile, readBytes } from "./files.js";
import type { Source } from "./platform.js";

let loading: Promise<void> | undefined;
let loaded: WebAssembly.Module | undefined;

/**
 * Loads the WebAssembly module, from the package unless `wasm` says where it is, or is a
 * `WebAssembly.Module`. `Solver.create` does this too. Once it has succeeded a call does nothing, and
 * after a failure the next one tries again.
 */
export async function init(
  wasm: Source | object = ownFile(new URL("../wasm/connect4_bg.wasm", import.meta.url)),
): Promise<void> {
  if (!(wasm instanceof WebAssembly.Module)) fileSource(wasm, "the WebAssembly module");
  await (loading ??= start(wasm).finally(() => {
    if (!loaded) loading = undefined;
  }));
}

async function start(wasm: Source | object): Promise<void> {
  const isCompiled = wasm instanceof WebAssembly.Module;
  const bytes = isCompiled ? undefined : await readBytes(wasm as Source, "the WebAssembly module");
  try {
    const module = bytes ? await WebAssembly.compile(bytes as BufferSource) : wasm;
    await instantiate({ module_or_path: module });
    loaded = module;
  } catch (cause) {
    throw failure("load_failed", `could not start the WebAssembly module: ${messageOf(cause)}`, {
      cause,
    });
  }
}

/** @internal The module, which must have been loaded. */
export function requireLoaded(): WebAssembly.Module {
  if (!loaded)
    throw failure("not_loaded", "connect4-toolkit is not loaded yet: await init() first");
  return loaded;
}
