import instantiate from "../../wasm/pkg/engine";
import wasmAddress from "../../wasm/pkg/engine_bg.wasm?url";
import { loadBooks } from "./books";
import { downloadModule } from "./download";
import { loadNetwork } from "./network";
import { startThinker } from "./thinker";

/**
 * Loads the WebAssembly module, after which tables can be made. The worker, the network and the books
 * start behind it. If it fails, it may be called again.
 */
export async function startEngine(): Promise<void> {
  // The page and the worker share one download and one compilation.
  const module = await downloadModule(wasmAddress);
  await instantiate({ module_or_path: module });
  startThinker(module, () => void Promise.all([loadNetwork(), loadBooks()]));
}
