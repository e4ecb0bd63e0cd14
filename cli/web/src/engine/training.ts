// The module of the opening trainer and the progress. It is downloaded with their screens.

import instantiate from "../../wasm/pkg/training";
import address from "../../wasm/pkg/training_bg.wasm?url";
import { downloadModule } from "./download";

export { explore, progressReport, SiteDrill } from "../../wasm/pkg/training";

await instantiate({ module_or_path: await downloadModule(address) });
