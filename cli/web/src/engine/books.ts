// Downloading the opening books while the game is already being played.

import { signal } from "@preact/signals";
import smallBook from "connect4-toolkit/7x6-small.book?url";
import fullBook from "connect4-toolkit/7x6.book?url";
import { readBytes } from "connect4-toolkit/internal";
import { type Trouble, waitToRetry } from "./retry";
import { giveBook } from "./thinker";

const FAILED =
  "The opening book could not be downloaded, so the first moves take longer to work out. " +
  "It will be tried again.";

/** Set while a book has failed to arrive. */
export const bookTrouble = signal<Trouble | undefined>();

/** The small book comes first. It is half the size, and covers the positions that cost the most. */
export async function loadBooks(): Promise<void> {
  await tryBook(smallBook);
  for (let failures = 0; !(await tryBook(fullBook)); failures += 1) {
    await waitToRetry(bookTrouble, FAILED, failures);
  }
  bookTrouble.value = undefined;
}

async function tryBook(address: string): Promise<boolean> {
  try {
    await giveBook(await readBytes(address, "the opening book"));
    return true;
  } catch {
    return false;
  }
}
