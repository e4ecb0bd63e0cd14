// What the site in cli/web loads when it is used. It is no part of the public API, and is not packed.

import instantiate from "../../wasm/late.js";
import { loader } from "../loader.js";

export * as wasm from "../../wasm/late.js";
export const load = loader(instantiate);
