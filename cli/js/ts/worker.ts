// A worker of a pool.

import instantiate, { type Engine } from "../wasm/connect4.js";
import type { ErrorCode } from "./answers.js";
import { begin, createEngine, type Request, type Search } from "./engine.js";
import { messageOf } from "./errors.js";
import { isNode, nodeModule } from "./files.js";

/** What a worker makes its solver from. */
export interface Settings {
  module: WebAssembly.Module;
  memory: number | undefined;
  book: Uint8Array | undefined;
}

/** Each but `free` is answered. A search begins with the first `finish` of its id. */
export type Command =
  | { type: "start"; id: number; settings: Settings }
  | { type: "finish"; id: number; request: Request; wantsProgress: boolean }
  | { type: "free"; id: number };

/** A failure without a code is a fault, after which the worker is not to be trusted. */
export type Report =
  | { type: "progress" | "answer"; id: number; value: unknown }
  | { type: "failure"; id: number; code: ErrorCode | undefined; message: string };

interface Running {
  controller: AbortController;
  search?: Search;
  /** It settles when the search is no longer stepped, and so may be freed. */
  latest?: Promise<unknown>;
}

let engine: Promise<Engine>;
const running = new Map<number, Running>();

async function obey(command: Command, send: (report: Report) => void): Promise<void> {
  const { id } = command;
  const own = running.get(id) ?? { controller: new AbortController() };
  const { signal } = own.controller;
  if (command.type === "free") {
    running.delete(id);
    own.controller.abort();
    await own.latest?.catch(() => undefined);
    own.search?.free();
    return;
  }
  const finish = async (request: Request, wantsProgress: boolean): Promise<unknown> => {
    running.set(id, own);
    own.search ??= begin(await engine, request);
    const report = (value: unknown): void => {
      send({ type: "progress", id, value });
    };
    return own.search.finish({ signal, onProgress: wantsProgress ? report : undefined });
  };
  try {
    own.latest =
      command.type === "start"
        ? (engine = start(command.settings)).then(({ memory }) => memory)
        : finish(command.request, command.wantsProgress);
    send({ type: "answer", id, value: await own.latest });
  } catch (error) {
    const { code } = error as { code?: ErrorCode };
    if (!signal.aborted) send({ type: "failure", id, code, message: messageOf(error) });
  }
}

async function start({ module, memory, book }: Settings): Promise<Engine> {
  await instantiate({ module_or_path: module });
  return createEngine(memory, book);
}

if (isNode()) {
  void nodeModule("node:worker_threads").then((threads) => {
    const { parentPort: port } = threads as typeof import("node:worker_threads");
    port?.on("message", (command: Command) => void obey(command, port.postMessage.bind(port)));
  });
} else {
  onmessage = ({ data }: MessageEvent<Command>) => void obey(data, postMessage);
}
