// The game and its thinking. A table answers at once in the page, and a worker thinks for it.

export type * from "connect4-toolkit/internal";
export { wasm } from "connect4-toolkit/internal";
export { bookTrouble, isBookKept } from "./books";
export { downloadModule } from "./download";
export { startEngine } from "./start";
export { LiveTable, type Outcome, outcomeOf } from "./table";
export { workerTrouble } from "./thinker";
export { type Trouble, waitToRetry } from "./retry";
