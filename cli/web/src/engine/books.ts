// Downloading the opening books while the game is already being played, and keeping the full one.

import { signal } from "@preact/signals";
import smallBook from "../../../../ai/solver/7x6-small.book?url";
import fullBook from "../../../../ai/solver/7x6.book?url";
import { t } from "../say";
import { download } from "./download";
import { attempt, keepTrying, type Trouble } from "./retry";
import { teach } from "./thinker";

/** Each copy of the site on a host has its own. A book's address changes with its contents. */
const CACHE = `connect4-book ${new URL(".", location.href).pathname}`;

/** Set while a book has failed to arrive. */
export const bookTrouble = signal<Trouble | undefined>();
/** Whether the full book is kept for later visits. */
export const isBookKept = signal(false);

/** The small book comes first. It is half the size, and covers the positions that cost the most. */
export async function loadBooks(): Promise<void> {
  if (await attempt(useKeptBook)) return;
  await attempt(() => downloadBook(smallBook));
  await keepTrying(downloadFullBook, bookTrouble, t("site-book-failed"));
}

async function useKeptBook(): Promise<void> {
  const response = await caches.match(fullBook, { cacheName: CACHE });
  if (!response) throw new Error("No book is kept.");
  await teach("book", new Uint8Array(await response.arrayBuffer()));
  isBookKept.value = true;
}

async function downloadBook(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = await download(address);
  await teach("book", bytes);
  return bytes;
}

async function downloadFullBook(): Promise<void> {
  const bytes = await downloadBook(fullBook);
  // A store that is full or blocked costs only another download on the next visit.
  isBookKept.value = await attempt(async () => {
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(fullBook, new Response(bytes));
  });
}
