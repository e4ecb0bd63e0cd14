// The module's solver, on the thread that holds it.

import { Engine, type Job } from "../wasm/connect4.js";
import { checkRoom } from "./checks.js";
import { finish, type Watching } from "./stepping.js";

type Method = "score" | "estimate" | "choose" | "hint" | "review" | "puzzles";

/** A method of the engine and its arguments, as data that a worker can be sent. */
export type Request = { [M in Method]: [M, ...Parameters<Engine[M]>] }[Method];

/** A request under way. One for puzzles has another each time that it is finished. */
export interface Search {
  finish<T>(watching: Watching<T>): Promise<T>;
  free(): void;
}

export function createEngine(memory: number | undefined, book: Uint8Array | undefined): Engine {
  if (book) checkRoom(book.length, "the opening book");
  return new Engine(memory, book);
}

export function begin(engine: Engine, [method, ...args]: Request): Search {
  checkRoom(0, "another search");
  const job = (engine[method] as (...args: unknown[]) => Job).apply(engine, args);
  return {
    finish: (watching) => finish(job, watching),
    free() {
      job.free();
    },
  };
}
