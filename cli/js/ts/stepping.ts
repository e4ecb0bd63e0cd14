// Running searches without holding up the event loop.

import type { Job } from "../wasm/connect4.js";
import type { Signal } from "./platform.js";

/** How long a search runs before the event loop gets its turn. */
const TURN_MS = 8;
const PROGRESS_MS = 100;

/** How to follow and cancel a search whose answer is a `T`. */
export interface Watching<T> {
  /** Cancels the search. The call then rejects with the signal's reason. */
  signal?: Signal;
  /** Hears the answer so far, about ten times a second. */
  onProgress?: (soFar: T) => void;
}

let lastTurn = Promise.resolve();

/** Waits for a task of its own. Searches queue for one, so any number hold the loop as briefly as one. */
function nextTurn(): Promise<void> {
  lastTurn = lastTurn.then(nextTask);
  return lastTurn;
}

/** Browsers delay a timer, by a second in a hidden tab, and `scheduler.yield` starves other tasks. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** @internal Steps `job` until it has finished, and returns its answer. */
export async function finish<T>(job: Job, { signal, onProgress }: Watching<T>): Promise<T> {
  let nextReport = 0;
  for (;;) {
    await nextTurn();
    signal?.throwIfAborted();
    const end = performance.now() + TURN_MS;
    do {
      if (job.step()) return job.answer() as T;
    } while (performance.now() < end);
    if (onProgress && end >= nextReport) {
      nextReport = end + PROGRESS_MS;
      onProgress(job.answer() as T);
    }
  }
}
