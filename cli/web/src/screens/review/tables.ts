import { LiveTable, type Outcome } from "../../engine";
import { hasMovesOf } from "../../share/summary";
import { allGames } from "../../storage/games";
import { keepDeeds } from "../../storage/progress";

let latest: { saved: string; table: LiveTable } | undefined;

/** A table that reviews a saved game. The latest is kept, so that coming back costs no thought. */
export function reviewTable(saved: string): Outcome<LiveTable> {
  if (latest?.saved === saved) return { ok: true, value: latest.table };
  const table = new LiveTable();
  // The mistakes in a game that somebody has sent are not the user's.
  const isOwn = allGames().some(({ value }) => value && hasMovesOf(value.saved, saved));
  if (isOwn) table.onDeeds = keepDeeds;
  const outcome = table.act((game) => game.review(saved));
  if (!outcome.ok) return outcome;
  latest = { saved, table };
  return { ok: true, value: table };
}

/** A table that waits for another try at the move of this `ply`. */
export function retryTable(saved: string, ply: number): LiveTable {
  const table = new LiveTable();
  table.act((game) => game.retry(saved, ply - 1));
  return table;
}
