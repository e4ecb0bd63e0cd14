// A solver that shares the caller's thread.

import { Engine } from "../wasm/connect4.js";
import { abortSignal, type Check, checkOptions, fileSource, wholeNumber } from "./checks.js";
import { begin, createEngine, type Request, type Search } from "./engine.js";
import { failure } from "./errors.js";
import { readBytes } from "./files.js";
import { init } from "./load.js";
import type { Signal, Source } from "./platform.js";
import { Searcher } from "./searcher.js";

export interface SolverOptions {
  /** The most bytes that the table may take. The default is 32 MB. It is halved while it is refused. */
  memory?: number;
  /** An opening book in place of the package's 7x6 book, or `false` for none. */
  book?: Source | false;
  /** Cancels the download of the book. */
  signal?: Signal;
}

/** @internal */
export const SOLVER_CHECKS: Record<keyof SolverOptions, Check> = {
  memory: wholeNumber(),
  book: (value, name) => {
    if (value !== false) fileSource(value, name);
  },
  signal: abortSignal,
};

/** @internal Loads the module, and returns the bytes of the book, if there is one. */
export async function load(book: Source | false, signal?: Signal): Promise<Uint8Array | undefined> {
  signal?.throwIfAborted();
  const reading = book === false ? undefined : readBytes(book, "the opening book", signal);
  const [bytes] = await Promise.all([reading, init()]);
  signal?.throwIfAborted();
  return bytes;
}

/**
 * The exact solver. It searches on this thread, in short turns, and what one call learns speeds up the next.
 *
 * ```js
 * const solver = await Solver.create();
 * const { scores } = await solver.analyze("44533"); // [-4, -2, 2, 2, -2, -2, -2]
 * ```
 */
export class Solver extends Searcher {
  /** The bytes that its table has. */
  readonly memory: number;
  #engine: Engine | undefined;

  /** Use `Solver.create`. */
  protected constructor(engine: object) {
    super();
    if (!(engine instanceof Engine)) {
      throw failure("invalid_argument", "make a solver with await Solver.create()");
    }
    this.#engine = engine;
    this.memory = engine.memory;
  }

  /** @internal The book to use unless another is named. */
  protected static usualBook(): Source | false {
    return false;
  }

  /** Loads the WebAssembly module and the opening book, and reserves the table. */
  static async create(options: SolverOptions = {}): Promise<Solver> {
    const { memory, book = this.usualBook(), signal } = checkOptions(options, SOLVER_CHECKS);
    return new this(createEngine(memory, await load(book, signal)));
  }

  /** @internal */
  protected begin(request: Request): Search {
    if (!this.#engine) throw failure("closed", "this solver has been closed");
    return begin(this.#engine, request);
  }

  /** Frees the table and the book for other solvers, once the searches under way have ended. */
  close(): void {
    this.#engine?.free();
    this.#engine = undefined;
  }
}
