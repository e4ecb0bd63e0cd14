// Answers each request in turn, or with null if the module did not start or has failed.

import instantiate, { emoji, picture, readText, unreachableWarning } from "../../wasm/pkg/formats";
import { isMessage } from "../engine/protocol";
import type { Calls, Request } from "./formats";

const calls: Calls = { emoji, picture, readText, unreachableWarning };
let started: Promise<unknown> | undefined;

onmessage = async ({ data: { module, name, args } }: MessageEvent<Request>) => {
  try {
    await (started ??= instantiate({ module_or_path: module }));
    postMessage({ ok: true, value: (calls[name] as (...args: unknown[]) => unknown)(...args) });
  } catch (error) {
    postMessage(isMessage(error) ? { ok: false, refusal: error } : null);
  }
};
