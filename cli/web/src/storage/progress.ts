// The record of the user's games, puzzles, mistakes and drills. The engine writes and reads its lines.

import { outcomeOf, wasm } from "../engine";
import { stored } from "./entry";

const isEntries = (entries: unknown): entries is string[] =>
  Array.isArray(entries) && entries.every((line) => typeof line === "string");

export const record = stored<{ entries: string[] }>({
  name: "progress",
  version: 1,
  initial: { entries: [] },
  read: ({ entries }) => (isEntries(entries) ? { entries } : undefined),
  merge: (ours, theirs) => ({ entries: [...new Set([...ours.entries, ...theirs.entries])] }),
});

/** The seconds since 1970. */
export const now = (): number => Math.floor(Date.now() / 1000);

export function keepEntries(added: string[]): void {
  if (added.length > 0) record.update(({ entries }) => ({ entries: [...entries, ...added] }));
}

/** Stores those of `deeds` that are new, with the present time. */
export function keepDeeds(deeds: string[]): void {
  const isNew = (deed: string): boolean =>
    !record.value.entries.some((line) => line.endsWith(` ${deed}`));
  keepEntries(deeds.filter(isNew).map((deed) => `${now()} ${deed}`));
}

/** The name of the opponent that has the user's rating. */
export function adaptivePlayer(): string {
  const player = outcomeOf(() => wasm.adaptivePlayer(record.value.entries));
  return player.ok ? player.value : wasm.adaptivePlayer([]);
}
