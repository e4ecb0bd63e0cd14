// The game in play. A tab writes only over what it has itself read or written, so when two tabs
// take one game in different directions, it becomes two games.

import { effect, untracked } from "@preact/signals";
import { dismiss, notify } from "../app/notices";
import { LiveTable, type Outcome, type Tally } from "../engine";
import { t } from "../say";
import { stored } from "./entry";
import { encodeGame, type GameRecord, newGameName, readGame, seriesOf, seriesTally } from "./games";
import { keepDeeds, record as progress } from "./progress";
import { showPastGames } from "./showPastGames";
import { freshName, remove, setTabsGame, tabsGame, write as writeEntry } from "./store";

const TWO_TABS = "two tabs";
const pastGames = { label: t("site-past-games"), run: showPastGames };

/** The game that any tab played last, with which a new tab begins. */
export const latest = stored<{ game?: string }>({
  name: "playing",
  version: 1,
  initial: {},
  read: ({ game }) => (typeof game === "string" || game === undefined ? { game } : undefined),
  merge: (ours, theirs) => ({ game: ours.game ?? theirs.game }),
});

let table: LiveTable | undefined;
/** The entry of the game on the table, as this tab last read or wrote it. */
let own: { name: string; record: GameRecord; players: string; isEmpty: boolean } | undefined;
/** The table as it was when it last agreed with the store. */
let kept = { round: 0, content: "" };
let isOpening = false;

/** The table of the Play screen. It resumes the stored game, and stores each change. */
export function playTable(): LiveTable {
  if (table) return table;
  const live = (table = new LiveTable());
  kept = snapshot(live);
  untracked(() => resume(live));
  effect(() => {
    void live.view.value;
    untracked(() => isOpening || keep(live));
  });
  live.onDeeds = keepDeeds;
  effect(() => {
    const { entries } = progress.value;
    untracked(() => live.act((game) => game.setProgress(entries)));
  });
  addEventListener("storage", () => hearOtherTab(live));
  return live;
}

/** The name of the entry of the game in play. */
export function gameInPlay(): string | undefined {
  playTable();
  return own?.name;
}

/** Puts a saved game on the Play table. The game that was there stays among the past games. */
export function playGame(saved: string): Outcome<void> {
  return playTable().act((game) => game.load(saved));
}

/** Puts the stored game in play on a Play table that has none yet. */
export function resumeIfIdle(): void {
  if (table && !own) resume(table);
}

/** Puts a past game on the Play table, with the score of its series. */
export function reopen(name: string, record: GameRecord): Outcome<void> {
  const live = playTable();
  const unplayed = own?.isEmpty && !isTakenOver() ? own.name : undefined;
  const outcome = open(live, name, record, seriesTally(name, record));
  if (!outcome.ok) return outcome;
  write(live, name, record.revision);
  if (unplayed) remove(unplayed);
  return outcome;
}

function resume(live: LiveTable): void {
  const name = [tabsGame(), latest.value.game].find((name) => name && readGame(name));
  const entry = name && readGame(name);
  if (!entry) return;
  const outcome = entry.value && open(live, name, entry.value);
  if (outcome?.ok) return;
  const why = outcome
    ? t("site-unread-refusal", { entry: "game-in-play", refusal: outcome.refusal })
    : t("site-unread-fault", { entry: "game-in-play", fault: entry.fault! });
  notify(`${why} ${t("site-unread-game-kept")}`, { tone: "problem", action: pastGames });
}

function open(
  live: LiveTable,
  name: string,
  record: GameRecord,
  tally: Tally = record.tally,
): Outcome<void> {
  isOpening = true;
  const outcome = live.act((game) => game.resume(record.saved, tally, record.clock));
  isOpening = false;
  if (outcome.ok) adopt(live, name, record);
  return outcome;
}

function keep(live: LiveTable): void {
  const { round, content } = snapshot(live);
  // A clock that runs is stored with each move, and again when it stops.
  const isClockKept = live.view.peek().clock?.running || isEqual(clockOf(live), own?.record.clock);
  if (round === kept.round && content === kept.content && isClockKept) return;
  if (!own || (round !== kept.round && !own.isEmpty)) return write(live, newGameName(), 0);
  if (!isTakenOver()) return write(live, own.name, own.record.revision);
  if (own.isEmpty) return write(live, newGameName(), 0);
  fork(live);
}

function hearOtherTab(live: LiveTable): void {
  if (!own || !isTakenOver()) return;
  const { name, record, isEmpty } = own;
  const theirs = readGame(name)?.value;
  // Only a later revision is sure to hold this tab's moves.
  if (!theirs || theirs.revision <= record.revision) return isEmpty ? undefined : fork(live);
  const catchUp = (): void => void open(live, name, readGame(name)?.value ?? theirs);
  notify(t("site-other-tab-ahead"), {
    key: TWO_TABS,
    action: { label: t("site-catch-up"), run: catchUp },
  });
}

/** Whether another tab has written the entry of this tab's game. */
function isTakenOver(): boolean {
  const entry = own && readGame(own.name);
  return !!entry && !isEqual(entry.value, own?.record);
}

function isEqual(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function clockOf(live: LiveTable): GameRecord["clock"] {
  const { clock } = live.view.peek();
  return clock ? { control: clock.control, left: clock.left } : undefined;
}

function fork(live: LiveTable): void {
  write(live, newGameName(), 0);
  notify(t("site-other-tab-forked"), {
    key: TWO_TABS,
    action: pastGames,
  });
}

function write(live: LiveTable, name: string, revision: number): void {
  const { tally } = live.view.peek();
  // Other players start another score.
  const series =
    own?.players === playersOf(live) ? seriesOf(own.name, own.record) : freshName("series");
  const record = {
    saved: live.saved,
    tally,
    clock: clockOf(live),
    series,
    time: Date.now(),
    revision: revision + 1,
  };
  const isAnotherGame = name !== own?.name;
  adopt(live, name, record);
  writeEntry(name, encodeGame(record));
  if (latest.value.game !== name) latest.update(() => ({ game: name }));
  if (isAnotherGame) dismiss(TWO_TABS);
}

function adopt(live: LiveTable, name: string, record: GameRecord): void {
  const { lines, firstNumber } = live.view.peek().moves;
  const isEmpty = firstNumber === 1 && !lines[0]?.moves.length;
  own = { name, record, players: playersOf(live), isEmpty };
  kept = snapshot(live);
  setTabsGame(name, encodeGame(record));
}

function playersOf(live: LiveTable): string {
  const { red, yellow } = live.view.peek().players;
  return `${red.id} ${yellow.id}`;
}

function snapshot(live: LiveTable): typeof kept {
  const { round, tally } = live.view.peek();
  return { round, content: live.saved + JSON.stringify(tally) };
}
