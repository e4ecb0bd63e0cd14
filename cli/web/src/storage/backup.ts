// The whole store as one file. docs/web.md describes it.

import { type Outcome, outcomeOf, wasm } from "../engine";
import { readText } from "../share/files";
import { hasMovesOf, summarize } from "../share/summary";
import { lastAnalysis } from "./analysis";
import type { Entry } from "./entry";
import { decodeGame, encodeGame, type GameRecord, isGameName, readGame, seriesOf } from "./games";
import { progress as lessons } from "./lessons";
import { latest, resumeIfIdle } from "./playing";
import { progress as puzzles } from "./puzzles";
import { settings } from "./settings";
import { addAll, freshName, names, read, type Refusal } from "./store";

const FORMAT = "connect4 backup";
const VERSION = 1;
/** Several times what a browser lets a site store. */
const MAX_MEGABYTES = 32;
const VALUES = [settings, lessons, puzzles, lastAnalysis, latest];

const NEWER = "was made by a newer version of this site. Update the site, and try again";
const REFUSALS: Record<Refusal, string> = {
  full: "does not fit in this browser's storage. Delete some games, and try again",
  blocked: "cannot be kept, because this browser blocks storage",
};

/** What an import is to do. It is made whole before anything is stored. */
interface Plan {
  games: Map<string, GameRecord>;
  merges: (() => void)[];
  /** The texts that the exporting site could not read, by name. */
  unread: Map<string, string>;
}

/** The text of a backup. An entry that cannot be read is in it as a string. */
export function exportBackup(): string {
  const entry = (name: string): [string, unknown] => {
    const text = read(name) ?? "";
    return [name, check(name, text).fault ? text : JSON.parse(text)];
  };
  const entries = Object.fromEntries(names().sort().map(entry));
  return `${JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 2)}\n`;
}

/** Adds a backup to the store, and returns the number of games that were new. */
export async function importBackup(file: File): Promise<Outcome<number>> {
  const refuse = (why: string): Outcome<never> => ({
    ok: false,
    refusal: `${file.name} ${why}. Nothing was imported.`,
  });
  if (file.size > MAX_MEGABYTES * 1e6) {
    return refuse(`is larger than ${MAX_MEGABYTES} MB, which no backup is`);
  }
  const text = await readText(file);
  const plan = text === undefined ? "could not be read" : planOf(text);
  if (typeof plan === "string") return refuse(plan);

  const games = newGames(plan.games);
  const texts = [...games].map(([name, game]) => [name, encodeGame(game)] as const);
  const refusal = addAll(new Map([...texts, ...newTexts(plan.unread)]));
  if (refusal) return refuse(REFUSALS[refusal]);
  for (const merge of plan.merges) merge();
  resumeIfIdle();
  const summaries = [...games.values()].map(({ saved }) => summarize(saved));
  return { ok: true, value: summaries.filter((one) => one.ok && !one.value.isEmpty).length };
}

/** The plan for a file's text, or what is wrong with the file. */
function planOf(text: string): Plan | string {
  if (!text.trim()) return "is empty";
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) return "is damaged or cut short: it is not valid JSON";
    if (summarize(text).ok) return "is one saved game, which the analysis board opens";
  }
  if (!isObject(data) || data.format !== FORMAT) return "is not a backup of this site";
  const { version, entries } = data;
  if (typeof version === "number" && version > VERSION) return NEWER;
  if (version !== VERSION) return "is damaged: it has no valid version";
  if (!isObject(entries)) return "is damaged: it has no entries";

  const plan: Plan = { games: new Map(), merges: [], unread: new Map() };
  for (const [name, entry] of Object.entries(entries)) {
    if (typeof entry === "string") {
      plan.unread.set(name, entry);
      continue;
    }
    const { value, fault } = check(name, JSON.stringify(entry));
    if (fault === "newer") return NEWER;
    if (fault) return `is damaged: its entry “${name.slice(0, 40)}” cannot be read`;
    if (typeof value === "function") plan.merges.push(value);
    else plan.games.set(name, value);
  }
  return plan;
}

/** The game in an entry, or the function that merges any other. */
function check(name: string, text: string): Entry<GameRecord | (() => void)> {
  if (!isGameName(name)) {
    return VALUES.find((value) => value.name === name)?.prepareMerge(text) ?? { fault: "damaged" };
  }
  const entry = decodeGame(text);
  if (entry.fault) return entry;
  const { saved, tally } = entry.value;
  const table = new wasm.Table();
  const { ok } = outcomeOf(() => table.resume(saved, tally));
  table.free();
  return ok ? entry : { fault: "damaged" };
}

/** The games with moves that the store lacks, under names that are free. */
function newGames(games: Map<string, GameRecord>): Map<string, GameRecord> {
  const added = new Map<string, GameRecord>();
  for (const [original, game] of games) {
    // A second version of a game is named by its time, where the next import finds it.
    for (let name = original; ; name += `:${game.time}`) {
      const ours = added.has(name) ? { value: added.get(name) } : readGame(name);
      if (!ours) added.set(name, { ...game, series: seriesOf(original, game) });
      if (!ours || (ours.value && hasMovesOf(ours.value.saved, game.saved))) break;
    }
  }
  return added;
}

/** The unread texts that the store lacks, under names that are free. */
function newTexts(unread: Map<string, string>): [string, string][] {
  const known = new Set(names().map(read));
  const nameFor = (name: string): string => {
    const isTaken = read(name) !== null || VALUES.some((value) => value.name === name);
    return isTaken ? freshName(isGameName(name) ? name : `damaged:${name}`) : name;
  };
  return [...unread].flatMap(([name, text]) => (known.has(text) ? [] : [[nameFor(name), text]]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return value instanceof Object && !Array.isArray(value);
}
