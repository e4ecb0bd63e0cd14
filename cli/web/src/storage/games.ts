// Each game is an entry of its own, so that trouble with one touches no other.

import type { ClockAnswer, Tally } from "../engine";
import { decode, encode, type Entry, type Format } from "./entry";
import { changes, freshName, names, read, write } from "./store";

const STEM = "game";
/** The revision of a past game that the user neither saved nor played. */
export const SET_ASIDE = 0;
const NO_SCORE: Tally = { red: 0, yellow: 0, draws: 0, counts_this_game: false };

export interface GameRecord {
  /** A saved game, which has a version of its own. */
  saved: string;
  /** The score between its players. The engine checks it. */
  tally: Tally;
  /** Its clock, if it has one. The engine checks it. */
  clock?: Omit<ClockAnswer, "running">;
  /** What the games that share a score have in common. It is the game's own name if missing. */
  series?: string;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
  /** The number of times that it was written, which tells a later copy from a rival one. */
  revision: number;
}

export type ListedGame = Entry<GameRecord> & { name: string };

const format: Format<GameRecord> = {
  version: 1,
  read: ({ saved, tally, clock, series, time, revision }) =>
    typeof saved === "string" &&
    tally instanceof Object &&
    (typeof series === "string" || series === undefined) &&
    typeof time === "number" &&
    !Number.isNaN(new Date(time).getTime()) &&
    typeof revision === "number"
      ? {
          saved,
          tally: tally as Tally,
          clock: clock as GameRecord["clock"],
          series,
          time,
          revision,
        }
      : undefined,
};

export function newGameName(): string {
  return freshName(STEM);
}

export function isGameName(name: string): boolean {
  return name.startsWith(`${STEM}:`);
}

export function decodeGame(text: string): Entry<GameRecord> {
  return decode(text, format);
}

export function encodeGame(record: GameRecord): string {
  return encode(record, format);
}

export function readGame(name: string): Entry<GameRecord> | undefined {
  const text = read(name);
  return text === null ? undefined : decodeGame(text);
}

/** Adds a game that has no score to the past games, unless it is among them. */
export function keepGame(saved: string, revision = 1): void {
  // The first line is the version, which differs if an earlier release saved the game.
  const body = (text: string): string => text.slice(text.indexOf("\n"));
  const same = allGames().find(({ value }) => value && body(value.saved) === body(saved));
  if (same?.value && same.value.revision >= revision) return;
  write(
    same?.name ?? newGameName(),
    encodeGame({ saved, tally: NO_SCORE, time: Date.now(), revision }),
  );
}

export function seriesOf(name: string, record: GameRecord): string {
  return record.series ?? name;
}

/** The score that a game's series has reached, which counts no game twice. */
export function seriesTally(name: string, record: GameRecord): Tally {
  const played = ({ red, yellow, draws }: Tally): number => red + yellow + draws;
  let { tally } = record;
  for (const { name: otherName, value: other } of allGames()) {
    const isOfSeries = other && seriesOf(otherName, other) === seriesOf(name, record);
    if (isOfSeries && played(other.tally) > played(tally)) tally = other.tally;
  }
  return { ...tally, counts_this_game: record.tally.counts_this_game };
}

/** Every game, the latest first. A component that calls this follows the store. */
export function allGames(): ListedGame[] {
  void changes.value;
  return names()
    .filter(isGameName)
    .map((name) => ({ name, ...decodeGame(read(name) ?? "") }))
    .sort((one, other) => (other.value?.time ?? 0) - (one.value?.time ?? 0));
}
