// Errors that a program can tell apart.

import type { ErrorCode } from "./answers.js";

/** What the package throws, apart from the reason of a signal and the errors of your own callbacks. */
export interface Connect4Error extends Error {
  readonly code: ErrorCode;
}

/** @internal */
export function failure(code: ErrorCode, message: string, options?: ErrorOptions): Connect4Error {
  const isRange = code === "out_of_range" || code === "out_of_memory";
  const type = isRange ? RangeError : code === "invalid_argument" ? TypeError : Error;
  return Object.assign(new type(message, options), { code });
}

/** @internal What went wrong, whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
