// All that the site keeps between visits. docs/web.md describes the entries.

import { effect } from "@preact/signals";
import { dismiss, notify } from "../app/notices";
import { showPastGames } from "./showPastGames";
import { flush, refusal, restoreTabsGame } from "./store";

export { playGame, playTable } from "./playing";
export { recall, remember } from "./store";
export { type Settings, settings } from "./settings";
export { PastGamesPlace, showPastGames } from "./showPastGames";

const REFUSED = "storage refused";
const REFUSALS = {
  full:
    "This browser's storage is full, so your latest moves last only until this tab is closed. " +
    "Export a backup, or delete some old games.",
  blocked:
    "This browser blocks storage, so your games and settings last only until this tab is " +
    "closed. Export a backup to keep them.",
};

effect(() => {
  if (!refusal.value) return dismiss(REFUSED);
  const action = { label: "Past games", run: showPastGames };
  notify(REFUSALS[refusal.value], { key: REFUSED, tone: "problem", action });
});
flush();
restoreTabsGame();
