// Reading the package's own files, and those that a user names.

/** A file: its address, or its bytes. Under Node, a string may also be a path. */
export type Source = string | URL | ArrayBuffer | Uint8Array;

/** The bytes of `source`. `what` names the file in an error, such as "the opening book". */
export async function readBytes(
  source: Source,
  what: string,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  if (source instanceof Uint8Array) return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  try {
    if (isLocal(source)) return await readLocal(source);
    const response = await fetch(source, { signal });
    if (!response.ok) throw new Error(`the server answered ${String(response.status)}`);
    // Many servers answer with the app's own page for a file that they do not have.
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error("the server sent a web page in its place");
    }
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error(`could not load ${what} from ${String(source)}: ${messageOf(cause)}`, {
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

/** What went wrong, whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function isLocal(source: string | URL): boolean {
  const isNode =
    typeof process === "object" && Boolean((process as Partial<typeof process>).versions?.node);
  return isNode && !/^(https?|data|blob):/i.test(String(source));
}

async function readLocal(source: string | URL): Promise<Uint8Array> {
  // The name is hidden from bundlers, which would otherwise look for this module in a browser.
  const name = "node:fs/promises";
  const files = (await import(
    /* @vite-ignore */ /* webpackIgnore: true */ name
  )) as typeof import("node:fs/promises");
  return files.readFile(String(source).startsWith("file:") ? new URL(source) : source);
}
