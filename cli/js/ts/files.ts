// Reading the package's own files, and those that a user names.

import { failure, messageOf } from "./errors.js";
import type { Signal, Source } from "./platform.js";

/** The bytes of `source`. `what` names the file in an error, such as "the opening book". */
export async function readBytes(
  source: Source,
  what: string,
  signal?: Signal,
): Promise<Uint8Array> {
  if (source instanceof Uint8Array) return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  const address = typeof source === "string" ? source : source.href;
  try {
    if (isLocal(address)) return await readLocal(address);
    const response = await fetch(address, { signal: signal as AbortSignal | undefined });
    if (!response.ok) throw new Error(`the server answered ${String(response.status)}`);
    // Many servers answer with the app's own page for a file that they do not have.
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error("the server sent a web page in its place");
    }
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    signal?.throwIfAborted();
    throw failure("load_failed", `could not load ${what} from ${address}: ${messageOf(cause)}`, {
      cause,
    });
  }
}

/**
 * The address of one of the package's own files. Before Vite 8, the development server moves a
 * dependency's code to a folder of its own, and leaves its files behind.
 */
export function ownFile(address: URL): URL {
  return new URL(address.href.replace("/.vite/wasm/", "/connect4-toolkit/wasm/"));
}

export function isNode(): boolean {
  return (
    typeof process === "object" && Boolean((process as Partial<typeof process>).versions?.node)
  );
}

/** A module of Node. Its name is hidden from bundlers, which would look for it in a browser. */
export function nodeModule(name: string): Promise<unknown> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ name);
}

function isLocal(address: string): boolean {
  return isNode() && !/^(https?|data|blob):/i.test(address);
}

async function readLocal(address: string): Promise<Uint8Array> {
  const files = (await nodeModule("node:fs/promises")) as typeof import("node:fs/promises");
  return files.readFile(address.startsWith("file:") ? new URL(address) : address);
}
