// Each game is an entry of its own, so that trouble with one touches no other.

import type { Tally } from "../engine";
import { decode, encode, type Entry, type Format } from "./entry";
import { changes, freshName, names, read, write } from "./store";

const STEM = "game";

export interface GameRecord {
  /** A saved game, which has a version of its own. */
  saved: string;
  /** The score between its players. The engine checks it. */
  tally: Tally;
  /** When it last changed, in milliseconds since 1970. */
  time: number;
  /** The number of times that it was written, which tells a later copy from a rival one. */
  revision: number;
}

export type ListedGame = Entry<GameRecord> & { name: string };

const format: Format<GameRecord> = {
  version: 1,
  read: ({ saved, tally, time, revision }) =>
    typeof saved === "string" &&
    tally instanceof Object &&
    typeof time === "number" &&
    !Number.isNaN(new Date(time).getTime()) &&
    typeof revision === "number"
      ? { saved, tally: tally as Tally, time, revision }
      : undefined,
};

export function newGameName(): string {
  return freshName(STEM);
}

export function readGame(name: string): Entry<GameRecord> | undefined {
  const text = read(name);
  return text === null ? undefined : decode(text, format);
}

export function writeGame(name: string, record: GameRecord): void {
  write(name, encode(record, format));
}

/** Adds a game to the past games, unless it is among them. */
export function keepGame(saved: string, tally: Tally): void {
  if (allGames().some(({ value }) => value?.saved === saved)) return;
  writeGame(newGameName(), { saved, tally, time: Date.now(), revision: 1 });
}

/** Every game, the latest first. A component that calls this follows the store. */
export function allGames(): ListedGame[] {
  void changes.value;
  return names()
    .filter((name) => name.startsWith(`${STEM}:`))
    .map((name) => ({ name, ...decode(read(name) ?? "", format) }))
    .sort((one, other) => (other.value?.time ?? 0) - (one.value?.time ?? 0));
}
