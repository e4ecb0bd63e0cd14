// Starting the WebAssembly module, once for each page, worker or process.

import instantiate from "../wasm/connect4.js";
import { messageOf, readBytes, type Source } from "./files.js";

let loading: Promise<void> | undefined;

/** Loads the module, by default from the package. After a failure, the next call tries again. */
export function load(wasm?: Source | WebAssembly.Module): Promise<void> {
  loading ??= start(wasm ?? new URL("../wasm/connect4_bg.wasm", import.meta.url)).catch(
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  );
  return loading;
}

async function start(wasm: Source | WebAssembly.Module): Promise<void> {
  const module =
    wasm instanceof WebAssembly.Module
      ? wasm
      : await readBytes(wasm as Source, "the WebAssembly module");
  try {
    await instantiate({ module_or_path: module });
  } catch (cause) {
    throw new Error(`could not start the WebAssembly module: ${messageOf(cause)}`, { cause });
  }
}
