// The analysis board and its address. A move or a step rewrites the address, and another game gets
// an entry of its own in the history, so Back returns to the game before.

import { announce, dismiss, notify } from "../../app/notices";
import { navigate, route } from "../../app/router";
import { LiveTable, type wasm } from "../../engine";
import { gameHref, linkedGame } from "../../share/address";
import { stored } from "../../storage";

/** Browsers limit how often an address may change, and a held key steps faster than that. */
const STEP_DELAY_MS = 200;
/** The key of a notice that holds only until the board changes. */
const PASSING = "analysis board";

/** What the board showed last, for an address that names no game. */
const last = stored<{ saved?: string }>({
  name: "analysis",
  title: "Your last analysis",
  version: 1,
  initial: {},
  read: ({ saved }) => (typeof saved === "string" || saved === undefined ? { saved } : undefined),
});

export const table = new LiveTable();
table.act((game) => game.study(table.saved));

let hasGame = false;
let pendingWrite: ReturnType<typeof setTimeout> | undefined;

/** Shows the game in an address, or else the last one. Returns why it cannot. */
export function follow(params: URLSearchParams): string | undefined {
  clearTimeout(pendingWrite);
  const linked = linkedGame(params, ["edit"]);
  if (linked?.ok === false) return linked.refusal;
  const saved = linked?.value ?? (hasGame ? table.saved : last.value.saved);
  hasGame = true;
  if (!saved || saved === table.saved) return;
  const outcome = table.act((game) => game.study(saved));
  if (!outcome.ok) notify(`Your last analysis could not be read. ${outcome.refusal}`);
}

/** Makes the address and the store agree with the board. */
export function record({ replace = true } = {}): void {
  clearTimeout(pendingWrite);
  if (route.peek().screen !== "analyse") return;
  navigate(gameHref("analyse", table.saved), { replace });
  last.update(() => ({ saved: table.saved }));
}

/** Turns to another game. `aside` is shown until the board changes. */
export function open(saved: string, { replace = false, aside = "" } = {}): void {
  if (!replace) record();
  if (!request((game) => game.study(saved))) return;
  record({ replace });
  scrollTo(0, 0);
  sayPlace();
  if (aside) notify(aside, { key: PASSING });
}

export function play(...columns: number[]): void {
  let said = "";
  if (!request((game) => columns.forEach((column) => (said = game.play(column))))) return record();
  record();
  const { result, headline } = table.view.peek();
  announce(result ? `${said} ${headline}.` : said);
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
  request((game) => announce(game.promote()));
  record();
}

export function deleteMove(): void {
  const before = table.saved;
  record();
  if (!request((game) => game.deleteMove())) return;
  record({ replace: false });
  sayPlace();
  const action = { label: "Undo", run: () => navigate(gameHref("analyse", before)) };
  notify("The move is deleted, with all that followed it.", { key: PASSING, action });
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
  const column = board.lastMove ? ` Last move: column ${board.lastMove.column + 1}.` : "";
  announce(`${moves.place}${column} ${headline}.`);
}
