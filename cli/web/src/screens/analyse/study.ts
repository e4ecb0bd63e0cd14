// The analysis board and its address. A move or a step rewrites the address, and another game gets
// an entry of its own in the history, so Back returns to the game before.

import { announce, dismiss, notify } from "../../app/notices";
import { navigate, route } from "../../app/router";
import { LiveTable, type wasm, worded } from "../../engine";
import { t } from "../../say";
import { gameHref, linkedGame } from "../../share/address";
import { hasMovesOf } from "../../share/summary";
import { type Deed, lastAnalysis, storeAnalysis } from "../../storage/analysis";
import { keepGame } from "../../storage/games";

/** Browsers limit how often an address may change, and a held key steps faster than that. */
const STEP_DELAY_MS = 200;
/** The key of a notice that holds only until the board changes. */
const PASSING = "analysis board";

export const table = new LiveTable();
table.act((game) => game.study(table.saved));

/** Whether the user put the game on the board in this tab, and did not just follow a link to it. */
let isOwn = false;
let pendingWrite: ReturnType<typeof setTimeout> | undefined;

/** Shows the game in an address, or else the last one. Returns why it cannot. */
export function follow(params: URLSearchParams): string | undefined {
  clearTimeout(pendingWrite);
  const linked = linkedGame(params, ["edit"]);
  if (linked?.ok === false) return linked.refusal;
  const saved = linked?.value ?? (isOwn ? table.saved : lastAnalysis.value.saved);
  if (!saved || saved === table.saved) return;
  isOwn = false;
  const outcome = table.act((game) => game.study(saved));
  if (!outcome.ok)
    notify(t("site-unread-refusal", { entry: "analysis", refusal: outcome.refusal }));
}

/** Makes the address agree with the board, and stores the board. */
export function record(deed: Deed = "looked", { replace = true, source = table.saved } = {}): void {
  clearTimeout(pendingWrite);
  if (route.peek().screen !== "analyse") return;
  navigate(gameHref("analyse", table.saved), { replace });
  storeAnalysis(table.saved, deed, source);
  isOwn ||= deed !== "looked";
}

/** Adds the game to the past games. */
export function save(): void {
  keepGame(table.saved);
  record("saved");
  notify(t("site-analyse-saved"));
}

/** Turns to another game, or to the editor's. `aside` is shown until the board changes. */
export function open(saved: string, { isEdited = false, aside = "" } = {}): void {
  if (!isEdited) record();
  if (!request((game) => game.study(saved))) return;
  record(isEdited ? "changed" : "opened", { replace: isEdited });
  scrollTo(0, 0);
  sayPlace();
  if (aside) notify(aside, { key: PASSING });
}

export function play(...columns: number[]): void {
  let said = "";
  const before = table.saved;
  const isPlayed = request((game) =>
    columns.forEach((column) => (said = worded(game.play(column)))),
  );
  // To play a move that the game already has is only to step.
  record(hasMovesOf(before, table.saved) ? "looked" : "changed", { source: before });
  if (!isPlayed) return;
  const { result, headline } = table.view.peek();
  announce(result ? `${said} ${t("full-stop", { clause: headline })}` : said);
}

/** Shows the first `ply` moves of a line, by default of the one on the board. */
export function goTo(ply: number, line?: number): void {
  const before = table.saved;
  request((game) => {
    if (line !== undefined) game.goToLine(line);
    game.goTo(Math.max(ply, 0));
  });
  if (table.saved === before) return;
  clearTimeout(pendingWrite);
  pendingWrite = setTimeout(record, STEP_DELAY_MS);
  sayPlace();
}

export function promote(): void {
  request((game) => announce(worded(game.promote())));
  record("changed");
}

export function deleteMove(): void {
  const before = table.saved;
  record();
  if (!request((game) => game.deleteMove())) return;
  record("changed", { replace: false, source: before });
  sayPlace();
  const action = { label: t("site-undo"), run: () => navigate(gameHref("analyse", before)) };
  notify(t("site-analyse-deleted"), { key: PASSING, action });
}

/** Takes away the notice about the last change. */
export function dismissPassing(): void {
  dismiss(PASSING);
}

function request(change: (game: wasm.Table) => void): boolean {
  dismissPassing();
  const outcome = table.act(change);
  if (!outcome.ok) notify(outcome.refusal, { key: PASSING });
  return outcome.ok;
}

function sayPlace(): void {
  const { moves, board, headline } = table.view.peek();
  const last = board.lastMove && t("site-analyse-last-move", { column: board.lastMove.column + 1 });
  announce([moves.place, last, t("full-stop", { clause: headline })].filter(Boolean).join(" "));
}
