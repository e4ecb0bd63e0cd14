// Keeping the site for use without a network, and moving on to a new version.

import { signal } from "@preact/signals";
import { t } from "../say";
import { notify } from "./notices";

/** An installed app is seldom reloaded, so it looks for a new version this often. */
const UPDATE_MS = 60 * 60_000;
const RETRY_MS = 30_000;

/** Whether the site's own files are kept, so that it opens without a network. */
export const isSiteKept = signal(false);

let nextLook: ReturnType<typeof setTimeout> | undefined;

/** Has a service worker keep the site. Browsers allow that over HTTPS and on localhost. */
export function keepOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  addEventListener("online", () => void look());
  void look();
}

/** Asks the host for the site, or for a newer one than is kept. */
async function look(): Promise<void> {
  lookAfter(UPDATE_MS);
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const followNewest = (): void => follow(registration, registration.installing);
    registration.onupdatefound = followNewest;
    followNewest();
    follow(registration, registration.waiting);
    if (!registration.active) return;
    follow(registration, registration.active);
    await registration.update();
  } catch {
    // The network is down, or the browser keeps nothing. The page works on as it is.
    lookAfter(isSiteKept.peek() ? UPDATE_MS : RETRY_MS);
  }
}

function lookAfter(milliseconds: number): void {
  clearTimeout(nextLook);
  nextLook = setTimeout(() => void look(), milliseconds);
}

function follow(registration: ServiceWorkerRegistration, worker: ServiceWorker | null): void {
  if (!worker) return;
  const onState = (): void => {
    if (worker.state === "activated") isSiteKept.value = true;
    if (worker.state === "installed" && registration.active) offerUpdate(worker);
    // One of the site's files did not arrive.
    if (worker.state === "redundant" && !registration.active) lookAfter(RETRY_MS);
  };
  worker.onstatechange = onState;
  onState();
}

/** The new version takes over when the user agrees, or when the last tab of the old one closes. */
function offerUpdate(worker: ServiceWorker): void {
  const run = (): void => {
    // Another tab may have agreed already.
    if (worker.state !== "installed") return location.reload();
    worker.addEventListener("statechange", () => location.reload());
    worker.postMessage({ type: "SKIP_WAITING" });
  };
  notify(t("site-update-ready"), { action: { label: t("site-update"), run }, isGlobal: true });
}
