import { readBytes } from "connect4-toolkit/internal";

/** The milliseconds that a download may take. */
let patience = 60_000;

/**
 * The bytes at `address`. A download that has stalled would never fail by itself, so it is given up.
 * The next gets twice as long, in case the connection is only slow.
 */
export async function download(address: string, what: string): Promise<Uint8Array<ArrayBuffer>> {
  const signal = AbortSignal.timeout(patience);
  try {
    return (await readBytes(address, what, signal)) as Uint8Array<ArrayBuffer>;
  } catch (cause) {
    if (!signal.aborted) throw cause;
    patience *= 2;
    throw new Error(`The download of ${what} took too long.`, { cause });
  }
}

/** The WebAssembly module at `address`, compiled so that it can be handed to a worker. */
export async function downloadModule(address: string, what: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await download(address, what));
}
