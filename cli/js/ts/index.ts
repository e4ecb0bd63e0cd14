// The public API, whose solvers have the package's book for 7x6.

import * as core from "./core.js";
import { ownFile } from "./files.js";

export * from "./core.js";

function book(): core.Source {
  return ownFile(new URL("../wasm/7x6.book", import.meta.url));
}

/** The exact solver. It searches on this thread, in short turns. */
export class Solver extends core.Solver {
  /** @internal */
  protected static override usualBook = book;
}

/** A `Solver` whose searches run in workers, so that they never hold up this thread. */
export class Pool extends core.Pool {
  /** @internal */
  protected static override usualBook = book;
}
