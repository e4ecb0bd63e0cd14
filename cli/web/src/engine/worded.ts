// The engine answers in messages. They are worded as they reach the page, so a screen gets text.

import { say } from "../say";
import { isMessage } from "./protocol";
import type { Message } from "./views";

/** `T`, with text in place of each message. */
export type Worded<T> = T extends Message
  ? string
  : T extends Uint8Array
    ? T
    : { [Key in keyof T]: Worded<T[Key]> };

/** Words each message in plain data. */
export function worded<T>(value: T): Worded<T>;
export function worded(value: unknown): unknown {
  // The errors of the libraries quote as a terminal does.
  if (isMessage(value)) return say(value).replace(/`([^`]*)`/g, "“$1”");
  if (Array.isArray(value)) return value.map<unknown>(worded);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, worded(field)]));
}
