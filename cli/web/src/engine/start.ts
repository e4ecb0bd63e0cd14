import instantiate from "../../wasm/pkg/engine";
import engineAddress from "../../wasm/pkg/engine_bg.wasm?url";
import thinkerAddress from "../../wasm/pkg/thinker_bg.wasm?url";
import { t } from "../say";
import { loadBooks } from "./books";
import { downloadModule } from "./download";
import { loadNetwork } from "./network";
import { keepTrying } from "./retry";
import { startThinker, workerTrouble } from "./thinker";

/**
 * Loads the page's module, after which tables can be made. The worker, the network and the books start
 * behind it. If it fails, it may be called again.
 */
export async function startEngine(): Promise<void> {
  await instantiate({ module_or_path: await downloadModule(engineAddress) });
  const start = async (): Promise<void> => {
    const module = await downloadModule(thinkerAddress);
    startThinker(module, () => void Promise.all([loadNetwork(), loadBooks()]));
  };
  const cause = t("site-worker-not-downloaded");
  void keepTrying(start, workerTrouble, t("site-worker-failed", { cause }));
}
