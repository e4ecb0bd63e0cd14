// What the site in cli/web needs first. It is no part of the public API, and is not packed.

import instantiate from "../../wasm/site.js";
import { loader } from "../loader.js";

export * as wasm from "../../wasm/site.js";
export type * from "../answers.js";
export { messageOf, readBytes } from "../files.js";
export const load = loader(instantiate);
