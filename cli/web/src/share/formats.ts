// The readers and the pictures are downloaded when they are first used, and run in a worker of their
// own, so that a long input holds up neither the page nor the analysis.

import { useEffect, useState } from "preact/hooks";
import type * as wasm from "../../wasm/pkg/formats";
import address from "../../wasm/pkg/formats_bg.wasm?url";
import { downloadModule, type Outcome, type Worded, worded } from "../engine";
import { t } from "../say";

export type Calls = Pick<typeof wasm, "emoji" | "unreachableWarning" | "picture" | "readText">;

export interface Request {
  module: WebAssembly.Module;
  name: keyof Calls;
  args: unknown[];
}

/** What came of a call. `canRetry` is set if the fault was not in what was asked. */
export type Reply<T> = Outcome<T> & { canRetry?: true };

const FAILED: Reply<never> = {
  ok: false,
  refusal: t("site-part-not-loaded"),
  canRetry: true,
};

/** The page holds the module, so that a worker which is replaced need not download it again. */
let compiling: Promise<WebAssembly.Module> | undefined;
let worker: Worker | undefined;
/** For each request, in order, who waits for its reply. */
const waiting: ((reply: Reply<never>) => void)[] = [];

export async function callFormats<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<Reply<Worded<ReturnType<Calls[Name]>>>> {
  compiling ??= downloadModule(address);
  const module = await compiling.catch(() => (compiling = undefined));
  if (!module) return FAILED;
  (worker ??= start()).postMessage({ module, name, args } satisfies Request);
  return new Promise((resolve) => waiting.push(resolve));
}

/**
 * The reply to `call`, which is made again when `keys` change. Until it comes, the one before stays
 * and `isStale` is set. A call waits for `delay` milliseconds, in case the user is still typing.
 */
export function useReply<T>(
  call: () => Promise<Reply<T>> | undefined,
  keys: readonly unknown[],
  delay = 0,
): { reply: Reply<T> | undefined; isStale: boolean; retry: () => void } {
  const [tries, setTries] = useState(0);
  const [last, setLast] = useState<{ reply?: Reply<T>; keys: readonly unknown[] }>();
  const current = [...keys, tries];
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(() => {
      void Promise.resolve(call()).then((reply) => isWanted && setLast({ reply, keys: current }));
    }, delay);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, current);
  const isStale = current.some((key, index) => key !== last?.keys[index]);
  return { reply: last?.reply, isStale, retry: () => setTries(tries + 1) };
}

function start(): Worker {
  const started = new Worker(new URL("./formats.worker.ts", import.meta.url), { type: "module" });
  const fail = (): void => {
    started.terminate();
    worker = undefined;
    for (const answer of waiting.splice(0)) answer(FAILED);
  };
  started.onerror = (event) => {
    event.preventDefault();
    fail();
  };
  started.onmessage = ({ data }: MessageEvent<Outcome<never> | null>) =>
    data ? waiting.shift()?.(worded(data)) : fail();
  return started;
}
