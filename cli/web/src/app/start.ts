// Starting the engine, and telling the user of whatever goes wrong with it.

import { effect, type ReadonlySignal, signal } from "@preact/signals";
import {
  bookTrouble,
  messageOf,
  networkTrouble,
  startEngine,
  type Trouble,
  waitToRetry,
  workerTrouble,
} from "../engine";
import { t } from "../say";
import { dismiss, notify } from "./notices";
import { keepOffline } from "./offline";

/** Whether tables can be made. */
export const isStarted = signal(false);
/** Set while the engine has failed to start. */
export const startTrouble = signal<Trouble | undefined>();

/** Starts the engine, however many tries that takes, and then what may wait for it. */
export async function start(): Promise<void> {
  report(bookTrouble, "book");
  report(networkTrouble, "network");
  report(workerTrouble, "worker");
  addEventListener("error", ({ error }) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    const action = { label: t("site-reload"), run: () => location.reload() };
    notify(t("site-game-failed"), { tone: "problem", action, isGlobal: true });
  });

  for (let failures = 0; !isStarted.value; failures += 1) {
    try {
      await startEngine();
      isStarted.value = true;
    } catch (error) {
      await waitToRetry(startTrouble, messageOf(error), failures);
    }
  }
  keepOffline();
}

/** Shows a notice while there is trouble. One that was dismissed stays away as the tries go on. */
function report(trouble: ReadonlySignal<Trouble | undefined>, key: string): void {
  let shown: string | undefined;
  const run = (): void => {
    shown = undefined;
    trouble.peek()?.retry();
  };
  effect(() => {
    const message = trouble.value?.message;
    if (message === undefined) dismiss(key);
    else if (message !== shown) {
      const action = { label: t("site-try-now"), run };
      notify(message, { key, tone: "problem", action, isGlobal: true });
    }
    shown = message;
  });
}
