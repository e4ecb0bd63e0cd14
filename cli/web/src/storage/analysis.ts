// The last analysis. All tabs share it, so unsaved work goes to the past games before another
// analysis takes its place.

import { notify } from "../app/notices";
import { t } from "../say";
import { hasMovesOf, summarize } from "../share/summary";
import { stored } from "./entry";
import { allGames, keepGame, SET_ASIDE } from "./games";
import { remove } from "./store";

interface Analysis {
  saved?: string;
  /** Whether the user has changed it since it was opened or saved. */
  unsaved: boolean;
}

/** What the user has done to the board. To follow a link or to step is only to look. */
export type Deed = "looked" | "opened" | "changed" | "saved";

export const lastAnalysis = stored<Analysis>({
  name: "analysis",
  version: 1,
  initial: { unsaved: false },
  read: ({ saved, unsaved }) =>
    typeof saved === "string" || saved === undefined
      ? { saved, unsaved: unsaved !== false }
      : undefined,
  merge: (ours, theirs) => {
    if (!hasDiscs(ours.saved)) return theirs;
    if (hasDiscs(theirs.saved) && !hasMovesOf(ours.saved, theirs.saved)) setAside(theirs.saved);
    return ours;
  },
});

/** The analysis that this tab stored last. */
let written: string | undefined;

/** Stores the board. `source` is what it was before the user changed it. */
export function storeAnalysis(saved: string, deed: Deed, source = saved): void {
  lastAnalysis.update((last) => {
    const work = last.unsaved && hasDiscs(last.saved) ? last.saved : undefined;
    // In the tab that did the work, a game with more moves is the work before a deletion.
    const continuesWork =
      !!work && hasMovesOf(source, work) && (work === written || hasMovesOf(work, source));
    if (work && !continuesWork) {
      if (deed === "looked") return last;
      setAside(work);
      notify(t("site-analysis-kept"));
    }
    written = saved;
    return { saved, unsaved: deed === "changed" || (continuesWork && deed !== "saved") };
  });
}

/** Adds an analysis to the past games, in the place of its earlier states. */
function setAside(saved: string): void {
  const games = allGames().flatMap(({ name, value }) =>
    value?.revision === SET_ASIDE ? { name, ...value } : [],
  );
  if (games.some((game) => hasMovesOf(game.saved, saved))) return;
  keepGame(saved, SET_ASIDE);
  for (const game of games) if (hasMovesOf(saved, game.saved)) remove(game.name);
}

/** A game that cannot be read may have some. */
function hasDiscs(saved: string | undefined): saved is string {
  if (saved === undefined) return false;
  const summary = summarize(saved);
  return !summary.ok || !summary.value.isEmpty;
}
