// Solvers in workers, behind the calls of one.

import { checkOptions, wholeNumber } from "./checks.js";
import type { Request, Search } from "./engine.js";
import { failure } from "./errors.js";
import { isNode, nodeModule } from "./files.js";
import { requireLoaded } from "./load.js";
import type { Source } from "./platform.js";
import { Searcher } from "./searcher.js";
import { load, SOLVER_CHECKS, type SolverOptions } from "./solver.js";
import type { Watching } from "./stepping.js";
import { Thread } from "./thread.js";
import type { Settings } from "./worker.js";

const MOST_USUAL_WORKERS = 4;
const POOL_CHECKS = { workers: wholeNumber(1, 256), ...SOLVER_CHECKS };

export interface PoolOptions extends SolverOptions {
  /** The searches that run at once, each with its own `memory`. The default is the cores, up to 4. */
  workers?: number;
}

/**
 * A `Solver` whose searches run in workers, so that they never hold up this thread.
 *
 * Calls wait their turn in order. But a person is waiting for `hint` and `bestMove`, so when every worker
 * is busy those share one more, and begin at once. Workers start when they are first needed, and an idle
 * pool does not keep Node running.
 */
export class Pool extends Searcher {
  /** The searches that it runs at once, apart from hints and moves. */
  readonly workers: number;
  readonly #settings: Settings;
  /** The last is the one for hints and moves. */
  readonly #threads: (Thread | undefined)[];
  /** Each takes the idle thread that it is given before it returns. */
  readonly #queue = new Set<(thread: Thread | undefined) => void>();
  #nextId = 0;
  #isClosed = false;

  /** Use `Pool.create`. */
  protected constructor(workers: number, settings: object) {
    super();
    if (!Number.isInteger(workers))
      throw failure("invalid_argument", "make a pool with await Pool.create()");
    this.workers = workers;
    this.#settings = settings as Settings;
    this.#threads = Array.from({ length: workers + 1 });
  }

  /** @internal The book to use unless another is named. */
  protected static usualBook(): Source | false {
    return false;
  }

  /** Loads the WebAssembly module and the opening book, and starts the first worker. */
  static async create(options: PoolOptions = {}): Promise<Pool> {
    const { workers, memory, book = this.usualBook(), signal } = checkOptions(options, POOL_CHECKS);
    const settings = { book: await load(book, signal), module: requireLoaded(), memory };
    const pool = new this(workers ?? Math.min(await cores(), MOST_USUAL_WORKERS), settings);
    await pool.#thread(0).started;
    return pool;
  }

  /** Stops the workers. The calls that have not ended reject with the code `closed`. */
  close(): void {
    this.#isClosed = true;
    for (const thread of this.#threads) thread?.end(closed());
    for (const take of this.#queue) take(undefined);
  }

  /** @internal */
  protected begin(request: Request): Search {
    if (this.#isClosed) throw closed();
    const id = this.#nextId++;
    let own: Thread | undefined;
    const finish = <T>(watching: Watching<T>): Promise<T> =>
      new Promise<T>((resolve, reject) => {
        const { signal, onProgress } = watching;
        const take = (thread: Thread | undefined): void => {
          this.#queue.delete(take);
          signal?.removeEventListener("abort", leave);
          own = thread;
          if (thread)
            resolve(
              thread.ask({ type: "finish", id, request, wantsProgress: !!onProgress }, watching),
            );
          else reject(signal?.aborted ? (signal.reason as Error) : closed());
        };
        const leave = (): void => {
          take(undefined);
        };
        signal?.throwIfAborted();
        const isUrgent = request[0] === "hint" || request[0] === "choose";
        const thread = own ?? this.#idle() ?? (isUrgent ? this.#thread(this.workers) : undefined);
        if (thread) {
          take(thread);
        } else {
          this.#queue.add(take);
          signal?.addEventListener("abort", leave);
        }
      }).finally(() => {
        this.#serve();
      });
    return { finish, free: () => own?.free(id) };
  }

  #serve(): void {
    for (const take of this.#queue) {
      const thread = this.#idle();
      if (!thread) return;
      take(thread);
    }
  }

  #idle(): Thread | undefined {
    const isFree = (thread: Thread | undefined): boolean => !thread || thread.isIdle;
    const index = this.#threads.slice(0, this.workers).findIndex(isFree);
    return index < 0 ? undefined : this.#thread(index);
  }

  /** One that has failed is replaced. */
  #thread(index: number): Thread {
    const thread = this.#threads[index];
    const serves = thread && (!thread.hasEnded || this.#isClosed);
    return serves ? thread : (this.#threads[index] = new Thread(this.#settings));
  }
}

function closed(): Error {
  return failure("closed", "this pool has been closed");
}

async function cores(): Promise<number> {
  if (!isNode()) return navigator.hardwareConcurrency || 1;
  return ((await nodeModule("node:os")) as typeof import("node:os")).availableParallelism();
}
