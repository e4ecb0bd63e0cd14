// Saying that something has failed, and waiting to try it again.

import type { Signal } from "@preact/signals";

const FIRST_WAIT = 2_000;
const LONGEST_WAIT = 60_000;

/** A failure that the page is working around. */
export interface Trouble {
  message: string;
  /** Tries again without waiting any longer. */
  retry: () => void;
}

/**
 * Puts `message` in `trouble`, and waits until the user asks for another try, the network comes
 * back, or a time that doubles with each of the `failures` has passed.
 */
export function waitToRetry(
  trouble: Signal<Trouble | undefined>,
  message: string,
  failures: number,
): Promise<void> {
  return new Promise((resolve) => {
    const retry = (): void => {
      clearTimeout(timer);
      removeEventListener("online", retry);
      resolve();
    };
    const timer = setTimeout(retry, Math.min(FIRST_WAIT * 2 ** failures, LONGEST_WAIT));
    addEventListener("online", retry);
    trouble.value = { message, retry };
  });
}

/** Whether `action` succeeds. */
export function attempt(action: () => Promise<unknown>): Promise<boolean> {
  return action().then(
    () => true,
    () => false,
  );
}

/** Repeats `action` until it succeeds, with `message` in `trouble` meanwhile. */
export async function keepTrying(
  action: () => Promise<unknown>,
  trouble: Signal<Trouble | undefined>,
  message: string,
): Promise<void> {
  for (let failures = 0; !(await attempt(action)); failures += 1) {
    await waitToRetry(trouble, message, failures);
  }
  trouble.value = undefined;
}
