// Answers each request in turn, or with null if the module did not start or has failed.

import instantiate, { picture, readText, unreachableWarning } from "../../wasm/pkg/formats";
import type { Calls, Request } from "./formats";

const calls: Calls = { picture, readText, unreachableWarning };
let started: Promise<unknown> | undefined;

onmessage = async ({ data: { module, name, args } }: MessageEvent<Request>) => {
  try {
    await (started ??= instantiate({ module_or_path: module }));
    postMessage({ ok: true, value: (calls[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    postMessage(typeof error === "string" ? { ok: false, refusal: error } : null);
  }
};
