/** The milliseconds that a download may take. */
let patience = 60_000;

/**
 * The bytes at `address`. A download that has stalled would never fail by itself, so it is given up.
 * The next gets twice as long, in case the connection is only slow.
 */
export async function download(address: string, what: string): Promise<Uint8Array<ArrayBuffer>> {
  const signal = AbortSignal.timeout(patience);
  try {
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // Many servers answer with the site's own page for a file that they do not have.
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error("the server sent a web page in its place");
    }
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    if (!signal.aborted) {
      throw new Error(`The download of ${what} failed: ${messageOf(cause)}.`, { cause });
    }
    patience *= 2;
    throw new Error(`The download of ${what} took too long.`, { cause });
  }
}

/** What went wrong, whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The WebAssembly module at `address`, compiled so that it can be handed to a worker. */
export async function downloadModule(address: string, what: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await download(address, what));
}
