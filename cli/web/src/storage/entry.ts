// An entry of the store is a JSON object with a `version`.

import { computed } from "@preact/signals";
import { notify } from "../app/notices";
import { t } from "../say";
import { changes, freshName, read, write } from "./store";

export interface Format<T> {
  /** The version that is written. */
  version: number;
  /** The value of an entry of this or an earlier version, or undefined if it is damaged. */
  read: (data: Record<string, unknown>, version: number) => T | undefined;
}

export type Fault = "damaged" | "newer";

export type Entry<T> = { value: T; fault?: never } | { value?: never; fault: Fault };

export function decode<T>(text: string, format: Format<T>): Entry<T> {
  try {
    const { version, ...data } = JSON.parse(text) as Record<string, unknown>;
    if (typeof version !== "number" || version < 1) return { fault: "damaged" };
    if (version > format.version) return { fault: "newer" };
    const value = format.read(data, version);
    return value === undefined ? { fault: "damaged" } : { value };
  } catch {
    return { fault: "damaged" };
  }
}

export function encode<T extends object>(value: T, { version }: Format<T>): string {
  return JSON.stringify({ version, ...value });
}

export interface StoredFormat<T> extends Format<T> {
  /** The entry `site-unread` of the catalogue has a sentence for each name. */
  name: string;
  initial: T;
  /** Adds a backup's value to the stored one. Doing so again must change nothing. */
  merge: (ours: T, theirs: T) => T;
}

export interface Stored<T> {
  readonly name: string;
  /** It follows this tab and the others, and a component that reads it is drawn again. */
  readonly value: T;
  /** `change` is given the value as it is stored now, so that two tabs add to each other. */
  update: (change: (value: T) => T) => void;
  /** Reads this entry's text in a backup. The value is a function that adds it to the stored one. */
  prepareMerge: (text: string) => Entry<() => void>;
}

/** One value that all tabs share. */
export function stored<T extends object>(format: StoredFormat<T>): Stored<T> {
  const { name } = format;
  /** The value while the entry cannot be read. */
  let standIn = format.initial;
  const load = (): Entry<T> => {
    const text = read(name);
    return text === null ? { value: format.initial } : decode(text, format);
  };
  const text = computed(() => (void changes.value, read(name)));
  const entry = computed(() => (void text.value, load()));
  const value = computed(() => (void changes.value, entry.value.value ?? standIn));

  const { fault } = load();
  if (fault) notify(t("site-unread-value", { entry: name, fault }), { tone: "problem" });
  if (fault === "damaged") update((initial) => initial);

  function update(change: (value: T) => T): void {
    const { value, fault } = load();
    const next = change(value ?? standIn);
    if (next === value) return;
    if (fault === "newer") {
      standIn = next;
      changes.value++;
      return;
    }
    if (fault) write(freshName(`damaged:${name}`), read(name) ?? "");
    write(name, encode(next, format));
  }

  function prepareMerge(text: string): Entry<() => void> {
    const { value: theirs, fault } = decode(text, format);
    if (fault) return { fault };
    return {
      value: () =>
        read(name) === null ? write(name, text) : update((ours) => format.merge(ours, theirs)),
    };
  }

  return {
    name,
    get value() {
      return value.value;
    },
    update,
    prepareMerge,
  };
}
