// Answers each request in turn, or with null if the module did not start or has failed.

import { load, wasm } from "connect4-toolkit/internal/late";
import type { Calls, Request } from "./late";

const calls: Calls = {
  doubtOrigin: wasm.doubtOrigin,
  picture: wasm.picture,
  readText: wasm.readText,
};

onmessage = async ({ data: { module, name, args } }: MessageEvent<Request>) => {
  try {
    await load(module);
    postMessage({ ok: true, value: (calls[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    postMessage(typeof error === "string" ? { ok: false, refusal: error } : null);
  }
};
