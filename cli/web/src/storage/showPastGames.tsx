import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { isStarted } from "../app/start";
import { t } from "../say";
import { lazyDialog } from "../ui";

const PastGames = lazyDialog(t("site-past-games"), () => import("./PastGames"));
const isOpen = signal(false);
const close = (): void => void (isOpen.value = false);

addEventListener("hashchange", close);

/** Opens the list of past games over any screen. */
export function showPastGames(): void {
  isOpen.value = true;
}

/** The place of that list in the page. */
export function PastGamesPlace(): JSX.Element | null {
  return isOpen.value && isStarted.value ? <PastGames onClose={close} /> : null;
}
