// More workers, for the columns of an analysis and the moves of a review. They share no memory, so the
// site needs no special headers. Each solves one position at a time, and the thinker is told the score.

import type { Command, Knowledge, Report } from "./protocol";

/** Each has a table of its own, so more would take much memory for little. */
const MOST_HELPERS = Math.min(3, navigator.hardwareConcurrency - 1);
/** After so many milliseconds with no word from the thinker, the helpers give their memory back. */
const IDLE_TIME = 30_000;

interface Helper {
  worker: Worker;
  isReady: boolean;
  /** The name of the errand in hand. */
  errand?: string;
}

/** Runs the errands that the thinker names. If a helper fails, the thinker does its work. */
export class Helpers {
  private helpers: Helper[] = [];
  private hasFailed = false;
  /** The errands that are wanted, by name, the most useful first. */
  private wanted = new Map<string, Uint8Array>();
  /** Those that are done, though the thinker may not have heard yet. */
  private done = new Set<string>();
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private module: WebAssembly.Module,
    private known: Map<Knowledge, Uint8Array>,
    private onSolved: (fact: Uint8Array) => void,
  ) {}

  /** Replaces the errands that are wanted. */
  want(errands: Uint8Array[]): void {
    this.wanted = new Map(errands.map((errand) => [errand.join(), errand]));
    if (errands.length === 0) this.done.clear();
    while (!this.hasFailed && this.helpers.length < Math.min(MOST_HELPERS, errands.length - 1)) {
      this.helpers.push(this.start());
    }
    this.assign();
    clearTimeout(this.idleTimer);
    this.idleTimer = setTimeout(() => {
      this.dismiss();
    }, IDLE_TIME);
  }

  /** Ends the helpers. New ones start when they are needed, with what is known then. */
  dismiss(): void {
    for (const { worker } of this.helpers.splice(0)) worker.terminate();
  }

  private start(): Helper {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const helper: Helper = { worker, isReady: false };
    const fail = (): void => {
      this.hasFailed = true;
      this.dismiss();
    };
    worker.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if (data.type === "failed") {
        fail();
      } else if (data.type === "ready") {
        const book = this.known.get("book");
        if (book) send(helper, { type: "learn", kind: "book", bytes: book });
        helper.isReady = true;
      } else if (data.type === "solved") {
        this.done.add(data.errand.join());
        this.onSolved(data.fact);
      }
      this.assign();
    };
    send(helper, { type: "start", module: this.module, seed: 0 });
    return helper;
  }

  private assign(): void {
    const isOpen = (name: string): boolean => this.wanted.has(name) && !this.done.has(name);
    // The last errand is the thinker's own.
    const free = [...this.wanted]
      .slice(0, -1)
      .filter(([name]) => isOpen(name) && this.helpers.every((it) => it.errand !== name));
    for (const helper of this.helpers) {
      if (!helper.isReady || (helper.errand !== undefined && isOpen(helper.errand))) continue;
      const [name, errand] = free.shift() ?? [];
      if (errand) send(helper, { type: "solve", errand });
      else if (helper.errand !== undefined) send(helper, { type: "stop" });
      helper.errand = name;
    }
  }
}

function send({ worker }: Helper, command: Command): void {
  worker.postMessage(command);
}
