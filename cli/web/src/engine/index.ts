// The game and its thinking. A table answers at once in the page, and a worker thinks for it.

export * as wasm from "../../wasm/pkg/engine";
export type * from "./views";
export { bookTrouble, isBookKept } from "./books";
export { downloadModule } from "./download";
export { messageOf } from "./protocol";
export { startEngine } from "./start";
export { LiveTable, type Outcome, outcomeOf } from "./table";
export { workerTrouble } from "./thinker";
export { type Trouble, waitToRetry } from "./retry";
