import { t } from "../say";
import { messageOf } from "./protocol";

/** The milliseconds that a download may take. */
let patience = 60_000;

/**
 * The bytes at `address`. A download that has stalled would never fail by itself, so it is given up.
 * The next gets twice as long, in case the connection is only slow. Only the failure of the game
 * itself is shown in these words.
 */
export async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const signal = AbortSignal.timeout(patience);
  try {
    const response = await fetch(address, { signal });
    if (!response.ok) throw new Error(t("site-download-status", { status: response.status }));
    // Many servers answer with the site's own page for a file that they do not have.
    if (response.headers.get("content-type")?.startsWith("text/html")) {
      throw new Error(t("site-download-page"));
    }
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    if (!signal.aborted) {
      throw new Error(t("site-download-failed", { cause: messageOf(cause) }), { cause });
    }
    patience *= 2;
    throw new Error(t("site-download-stalled"), { cause });
  }
}

/** The WebAssembly module at `address`, compiled so that it can be handed to a worker. */
export async function downloadModule(address: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await download(address));
}
