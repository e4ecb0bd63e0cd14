// Starting the package's WebAssembly module.

import instantiate from "../wasm/connect4.js";
import { fileSource } from "./checks.js";
import { messageOf, ownFile, readBytes, type Source } from "./files.js";

let loading: Promise<void> | undefined;
let isLoaded = false;

/**
 * Loads the WebAssembly module, from the package unless `wasm` says where it is. `Solver.create` does
 * this too. Once it has succeeded a call does nothing, and after a failure the next one tries again.
 */
export async function init(
  wasm: Source | WebAssembly.Module = ownFile(new URL("../wasm/connect4_bg.wasm", import.meta.url)),
): Promise<void> {
  if (!(wasm instanceof WebAssembly.Module)) fileSource(wasm, "the WebAssembly module");
  await (loading ??= start(wasm).finally(() => {
    if (!isLoaded) loading = undefined;
  }));
}

async function start(wasm: Source | WebAssembly.Module): Promise<void> {
  const module =
    wasm instanceof WebAssembly.Module ? wasm : await readBytes(wasm, "the WebAssembly module");
  try {
    await instantiate({ module_or_path: module });
  } catch (cause) {
    throw new Error(`could not start the WebAssembly module: ${messageOf(cause)}`, { cause });
  }
  isLoaded = true;
}

export function requireLoaded(): void {
  if (!isLoaded) throw new Error("connect4-toolkit is not loaded yet: await init() first");
}
