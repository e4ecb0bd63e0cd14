// Checks of arguments. WebAssembly would turn a value of the wrong type into a wrong number.

import { has_room } from "../wasm/connect4.js";
import { failure } from "./errors.js";

/** Throws if `value` is not fit to be the argument or option `name`. */
export type Check = (value: unknown, name: string) => void;

/** The error for a `value` that is not what `name` has to be. */
export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  const kind = typeof value === "object" && value !== null ? tag : tag.toLowerCase();
  return failure("invalid_argument", `${name} must be ${wanted}, not ${kind}`);
}

/** Whether `value` is an object that holds its content in keys, unlike an array or a `Map`. */
export function isRecord(value: unknown): boolean {
  return Object.prototype.toString.call(value) === "[object Object]";
}

function ofType(type: "boolean" | "function" | "number" | "string"): Check {
  return (value, name) => {
    if (typeof value !== type) throw wrongType(name, `a ${type}`, value);
  };
}

export const flag = ofType("boolean");
export const callback = ofType("function");

/** A name or a caption. */
export const shortText: Check = (value, name) => {
  const most = 1000;
  ofType("string")(value, name);
  if ((value as string).length > most) {
    throw failure("out_of_range", `${name} must have at most ${String(most)} characters`);
  }
};

export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): Check {
  return (value, name) => {
    if (typeof value !== "number") throw wrongType(name, "a number", value);
    if (Number.isInteger(value) && value >= least && value <= most) return;
    const end = most === Number.MAX_SAFE_INTEGER ? "up" : `to ${String(most)}`;
    throw failure(
      "out_of_range",
      `${name} must be a whole number from ${String(least)} ${end}, not ${String(value)}`,
    );
  };
}

export const milliseconds: Check = (value, name) => {
  if (typeof value !== "number") throw wrongType(name, "a number of milliseconds", value);
  if (!(value >= 0))
    throw failure("out_of_range", `${name} must be 0 or more, not ${String(value)}`);
};

export const abortSignal: Check = (value, name) => {
  const method = (value as Partial<AbortSignal> | null)?.throwIfAborted;
  if (typeof method !== "function") throw wrongType(name, "an AbortSignal", value);
};

export const fileSource: Check = (value, name) => {
  const isAddress = typeof value === "string" || value instanceof URL;
  if (!isAddress && !(value instanceof ArrayBuffer) && !(value instanceof Uint8Array)) {
    throw wrongType(name, "an address, an ArrayBuffer or a Uint8Array", value);
  }
};

/** A checked copy of `options`. An unknown one is refused, so a misspelt limit is never ignored. */
export function checkOptions<T extends object>(options: T, checks: Record<keyof T, Check>): T {
  if (!isRecord(options)) throw wrongType("the options", "an object", options);
  const copy = { ...options };
  for (const [name, value] of Object.entries(copy)) {
    if (!Object.hasOwn(checks, name)) {
      const known = Object.keys(checks).join(", ");
      throw failure("invalid_argument", `there is no option ${name}: the options are ${known}`);
    }
    if (value !== undefined) checks[name as keyof T](value, name);
  }
  return copy;
}

/** Throws unless the module can allocate `bytes`, because an allocation that fails would trap. */
export function checkRoom(bytes: number, what: string): void {
  const most = 2 ** 31;
  // A call also makes small allocations of its own.
  const needed = bytes + 2 ** 20;
  if (needed >= most || !has_room(needed)) {
    throw failure("out_of_memory", `there is not enough memory for ${what}`);
  }
}
