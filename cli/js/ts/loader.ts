// Starting a WebAssembly module, once for each page, worker or process.

import { messageOf, readBytes, type Source } from "./files.js";

/** What wasm-bindgen makes to start a module. */
type Instantiate = (options: {
  module_or_path: Uint8Array | WebAssembly.Module;
}) => Promise<unknown>;

/** Starts a module. Once it has succeeded a call does nothing, and after a failure it tries again. */
export type Load = (wasm: Source | WebAssembly.Module) => Promise<void>;

export function loader(instantiate: Instantiate): Load {
  let loading: Promise<void> | undefined;
  return (wasm) =>
    (loading ??= start(instantiate, wasm).catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

async function start(instantiate: Instantiate, wasm: Source | WebAssembly.Module): Promise<void> {
  const module =
    wasm instanceof WebAssembly.Module ? wasm : await readBytes(wasm, "the WebAssembly module");
  try {
    await instantiate({ module_or_path: module });
  } catch (cause) {
    throw new Error(`could not start the WebAssembly module: ${messageOf(cause)}`, { cause });
  }
}
