// The messages between the page and its worker.

import type { Message, TrainerView } from "./views";

/** Something to think about. */
export interface Job {
  /** Thinks for a moment, and returns whether there is more to do. */
  step(): boolean;
  /** Tells the page what has been found so far. */
  report(): void;
}

/** A file that the worker can do without until it arrives. */
export type Knowledge = "book" | "network";

/** Which puzzles to make. An empty difficulty or theme allows any. */
export interface PuzzleChoice {
  size: string;
  difficulty: string;
  theme: string;
}

/** A call of the worker's `SiteTrainer`. */
export type PuzzleRequest =
  | { type: "seek"; choice: PuzzleChoice; seed: number }
  | { type: "open"; saved: string; moves: number[] }
  | { type: "daily"; now: number }
  | { type: "play"; column: number }
  | { type: "hint" | "forward" | "back" | "retry" | "next" };

export type Command =
  | { type: "start"; module: WebAssembly.Module; seed: number }
  | { type: "learn"; kind: Knowledge; bytes: Uint8Array }
  | { type: "think"; task: Uint8Array }
  | { type: "puzzle"; serial: number; request: PuzzleRequest }
  | { type: "solve"; errand: Uint8Array }
  | { type: "fact"; fact: Uint8Array }
  | { type: "stop" };

export type Report =
  | { type: "ready" }
  | { type: "learned"; refusal?: Message }
  | { type: "result"; result: Uint8Array }
  | { type: "errands"; errands: Uint8Array[] }
  | { type: "solved"; errand: Uint8Array; fact: Uint8Array }
  | { type: "puzzle"; serial: number; view: TrainerView }
  | { type: "puzzle refused"; serial: number; refusal: Message }
  | { type: "failed"; cause: string | Message };

/** Seeds are drawn in the page and not in a worker, where a test could not make them repeat. */
export function freshSeed(): number {
  return Math.random() * 2 ** 32;
}

/** What went wrong, whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The engine refuses a request by throwing a message. Anything else that it throws is a fault. */
export function isMessage(value: unknown): value is Message {
  return value instanceof Object && "id" in value && "args" in value;
}
