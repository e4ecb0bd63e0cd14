// The page's end of the worker. The game is kept in the page, so a worker that fails is replaced.

import { signal } from "@preact/signals";
import { t } from "../say";
import { Helpers } from "./helpers";
import { type Command, freshSeed, type Knowledge, type Report } from "./protocol";
import { type Trouble, waitToRetry } from "./retry";
import { type Worded, worded } from "./worded";

/** The part of the page that the worker is thinking for. */
export interface Client {
  /** The worker is ready, and knows nothing of what this client has asked before. */
  begin(): void;
  hear(report: Worded<Report>): void;
}

/** Set while there is no worker to think. */
export const workerTrouble = signal<Trouble | undefined>();

/** The worker, once it is ready. */
let worker: Worker | undefined;
let helpers: Helpers | undefined;
let client: Client | undefined;
/** The network and the best book so far, which a new worker is given too. */
const known = new Map<Knowledge, Uint8Array>();
/** For each file that the worker has yet to answer, what to do with its refusal or the lack of one. */
const answers: ((refusal?: string) => void)[] = [];
let failures = 0;

/** Starts the worker, and calls `onReady` the first time that one is ready. */
export function startThinker(module: WebAssembly.Module, onReady?: () => void): void {
  const started = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  helpers ??= new Helpers(module, known, (fact) => {
    worker?.postMessage({ type: "fact", fact } satisfies Command);
  });
  const fail = (cause: string): void => {
    helpers?.dismiss();
    started.terminate();
    worker = undefined;
    for (const answer of answers.splice(0)) answer(cause);
    const message = t("site-worker-failed", { cause });
    void waitToRetry(workerTrouble, message, failures++).then(() => {
      startThinker(module, onReady);
    });
  };
  started.onerror = (event) => {
    event.preventDefault();
    fail(event.message || t("site-worker-not-downloaded"));
  };
  started.onmessage = ({ data }: MessageEvent<Report>) => {
    const report = worded(data);
    if (report.type === "ready") {
      worker = started;
      workerTrouble.value = undefined;
      for (const [kind, bytes] of known) teach(kind, bytes).catch(() => undefined);
      client?.begin();
      onReady?.();
      onReady = undefined;
    } else if (report.type === "failed") {
      fail(report.cause);
    } else if (report.type === "learned") {
      answers.shift()?.(report.refusal);
    } else if (report.type === "errands") {
      helpers?.want(report.errands);
    } else {
      client?.hear(report);
    }
  };
  started.postMessage({ type: "start", module, seed: freshSeed() } satisfies Command);
}

export function hasWorker(): boolean {
  return worker !== undefined;
}

/** Gives the worker to `next` alone. Returns a function that takes it away again. */
export function attach(next: Client): () => void {
  client = next;
  command(next, { type: "stop" });
  if (worker) next.begin();
  return () => {
    command(next, { type: "stop" });
    if (client === next) client = undefined;
  };
}

/** Sends a command if `sender` has the worker. Otherwise it will `begin` afresh when it does. */
export function command(sender: Client, message: Command): void {
  if (client !== sender) return;
  // Each command ends the task that the errands were for.
  helpers?.want([]);
  worker?.postMessage(message);
}

/** Has the worker use a book or a network. It fails if the file is damaged. */
export function teach(kind: Knowledge, bytes: Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    if (!worker) throw new Error(`There is no worker to read the ${kind}.`);
    answers.push((refusal) => {
      if (refusal === undefined) {
        known.set(kind, bytes);
        if (kind === "book") helpers?.dismiss();
        resolve();
      } else {
        reject(new Error(refusal));
      }
    });
    worker.postMessage({ type: "learn", kind, bytes } satisfies Command);
  });
}
