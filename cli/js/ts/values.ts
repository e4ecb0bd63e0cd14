// Preparing a caller's arrays and objects for the module, which takes only plain data.

import { isRecord, wrongType } from "./checks.js";
import { failure } from "./errors.js";

/** Far more than any one game has. They also stop an object that holds itself. */
const MAX_VALUES = 100_000;
const MAX_DEPTH = 32;
/** A value may take as much memory as so many characters do. */
const VALUE_LENGTH = 4;

/** `input` without typed arrays or classes, and the length of a text that takes as much memory. */
export function plainCopy(input: unknown): { copy: unknown; length: number } {
  if (typeof input === "string") return { copy: input, length: input.length };
  if (!isList(input) && !isRecord(input)) {
    throw wrongType("a position", 'text such as "44533", an array or a Game', input);
  }
  let [values, characters] = [0, 0];
  const copyOf = (given: unknown, depth: number): unknown => {
    const value = !isList(given) && hasToJSON(given) ? given.toJSON() : given;
    if (typeof value === "string") characters += value.length;
    if (typeof value === "function" || typeof value === "symbol") return null;
    if (typeof value !== "object" || value === null) return value;

    const fields = isList(value) ? [] : Object.entries(value);
    values += isList(value) ? value.length : fields.length;
    if (values > MAX_VALUES || depth > MAX_DEPTH) {
      const limits = `${String(MAX_VALUES)} values, nested ${String(MAX_DEPTH)} deep`;
      throw failure("out_of_range", `a position has at most ${limits}`);
    }
    if (isList(value)) return Array.from(value, (item) => copyOf(item, depth + 1));
    const defined = fields.filter(([, item]) => item !== undefined);
    return new Map(defined.map(([key, item]) => [copyOf(key, depth), copyOf(item, depth + 1)]));
  };
  return { copy: copyOf(input, 0), length: characters + values * VALUE_LENGTH };
}

function hasToJSON(value: unknown): value is { toJSON(): unknown } {
  return typeof (value as { toJSON?: unknown } | null | undefined)?.toJSON === "function";
}

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}
