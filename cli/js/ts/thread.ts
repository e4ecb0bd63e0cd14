// The caller's end of one worker, in Node or in a browser.

import { failure, messageOf } from "./errors.js";
import { isNode, nodeModule } from "./files.js";
import type { Watching } from "./stepping.js";
import type { Command, Report, Settings } from "./worker.js";

interface Port {
  postMessage(command: Command): void;
  terminate(): unknown;
  /** In Node, a worker keeps the process alive only between these two. */
  ref?(): void;
  unref?(): void;
}

/** The id of the command that starts a worker. */
const START = -1;

export class Thread {
  /** Resolves to the bytes of its table. */
  readonly started: Promise<number>;
  readonly #port: Promise<Port>;
  readonly #listeners = new Map<number, (report: Report) => void>();
  #ending: Error | undefined;

  constructor(settings: Settings) {
    const fail = (cause: unknown): void => {
      this.end(failure("worker_failed", `a worker failed: ${messageOf(cause)}`, { cause }));
    };
    this.#port = spawn((report) => {
      if (report.type === "failure" && !report.code) fail(report.message);
      this.#listeners.get(report.id)?.(report);
    }, fail);
    this.#port.catch(fail);
    this.started = this.ask({ type: "start", id: START, settings }, {});
    this.started.catch((error: unknown) => {
      this.end(error as Error);
    });
  }

  /** Whether it has failed, or been closed. */
  get hasEnded(): boolean {
    return this.#ending !== undefined;
  }

  /** Whether it has no search in hand. */
  get isIdle(): boolean {
    return [...this.#listeners.keys()].every((id) => id === START);
  }

  /** The answer to `command`. A signal ends the wait at once, and `free` then ends the search. */
  async ask<T>(command: Command, { signal, onProgress }: Watching<T>): Promise<T> {
    let abort!: () => void;
    const answer = new Promise<T>((resolve, reject) => {
      abort = () => {
        reject(signal?.reason);
      };
      signal?.throwIfAborted();
      if (this.#ending) throw this.#ending;
      signal?.addEventListener("abort", abort);
      this.#listeners.set(command.id, (report) => {
        try {
          if (report.type === "failure")
            throw this.#ending ?? failure(report.code ?? "worker_failed", report.message);
          (report.type === "answer" ? resolve : onProgress)?.(report.value as T);
        } catch (error) {
          reject(error);
        }
      });
      this.#withPort((port) => {
        port.ref?.();
        port.postMessage(command);
      });
    });
    try {
      return await answer;
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#listeners.delete(command.id);
      this.#withPort((port) => {
        if (this.#listeners.size === 0) port.unref?.();
      });
    }
  }

  free(id: number): void {
    this.#withPort((port) => {
      port.postMessage({ type: "free", id });
    });
  }

  /** Stops the worker, and rejects with `error` all that waits for it. */
  end(error: Error): void {
    this.#ending ??= error;
    for (const [id, hear] of this.#listeners)
      hear({ type: "failure", id, code: undefined, message: "" });
    this.#withPort((port) => port.terminate());
  }

  #withPort(use: (port: Port) => unknown): void {
    // The constructor reports a port that could not be made.
    this.#port.then(use, () => undefined);
  }
}

async function spawn(
  hear: (report: Report) => void,
  fail: (cause: unknown) => void,
): Promise<Port> {
  if (isNode()) {
    const threads = (await nodeModule(
      "node:worker_threads",
    )) as typeof import("node:worker_threads");
    // A bundler would take the name in place for a file to copy. Some of Node's flags stop a worker.
    const file = "./worker.js";
    const worker = new threads.Worker(new URL(file, import.meta.url), { execArgv: [] });
    return worker
      .on("message", hear)
      .on("error", fail)
      .on("exit", () => {
        fail("it has exited");
      });
  }
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    hear(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message || "its script could not be loaded");
  };
  return worker;
}
