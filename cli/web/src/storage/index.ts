// All that the site keeps between visits. docs/web.md describes the entries.

import { effect } from "@preact/signals";
import { dismiss, notify } from "../app/notices";
import { t } from "../say";
import { showPastGames } from "./showPastGames";
import { flush, refusal, restoreTabsGame } from "./store";

export { playGame, playTable } from "./playing";
export { recall, remember } from "./store";
export { type Settings, settings } from "./settings";
export { PastGamesPlace, showPastGames } from "./showPastGames";

const REFUSED = "storage refused";

effect(() => {
  if (!refusal.value) return dismiss(REFUSED);
  const action = { label: t("site-past-games"), run: showPastGames };
  const text = t("site-storage-refused", { refusal: refusal.value });
  notify(text, { key: REFUSED, tone: "problem", action, isGlobal: true });
});
flush();
restoreTabsGame();
