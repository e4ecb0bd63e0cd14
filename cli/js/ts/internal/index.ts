// What the site in cli/web needs. It is no part of the public API, and may change in any release.

export * as wasm from "../../wasm/connect4.js";
export type * from "../answers.js";
export { messageOf, readBytes } from "../files.js";
export { load } from "../load.js";
