// The whole store as one file. The site's README describes it.

import { type Outcome, outcomeOf, wasm } from "../engine";
import { t } from "../say";
import { readText } from "../share/files";
import { hasMovesOf, summarize } from "../share/summary";
import { lastAnalysis } from "./analysis";
import type { Entry } from "./entry";
import { decodeGame, encodeGame, type GameRecord, isGameName, readGame, seriesOf } from "./games";
import { progress as lessons } from "./lessons";
import { latest, resumeIfIdle } from "./playing";
import { record } from "./progress";
import { progress as puzzles } from "./puzzles";
import { seats } from "./seats";
import { settings } from "./settings";
import { addAll, freshName, names, read } from "./store";

const FORMAT = "connect4 backup";
const VERSION = 1;
/** Several times what a browser lets a site store. */
const MAX_MEGABYTES = 32;
const VALUES = [settings, lessons, puzzles, record, lastAnalysis, latest, seats];

/** Why a file is not imported. The entry `site-import-refused` of the catalogue words each. */
type Fault = [fault: string, detail?: string | number];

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
  const refuse = (...[fault, detail = ""]: Fault): Outcome<never> => ({
    ok: false,
    refusal: t("site-import-refused", { name: file.name, fault, detail }),
  });
  if (file.size > MAX_MEGABYTES * 1e6) return refuse("large", MAX_MEGABYTES);
  const text = await readText(file);
  if (text === undefined) return refuse("unread");
  const plan = planOf(text);
  if (Array.isArray(plan)) return refuse(...plan);

  const games = newGames(plan.games);
  const texts = [...games].map(([name, game]) => [name, encodeGame(game)] as const);
  const refusal = addAll(new Map([...texts, ...newTexts(plan.unread)]));
  if (refusal) return refuse(refusal);
  for (const merge of plan.merges) merge();
  resumeIfIdle();
  const summaries = [...games.values()].map(({ saved }) => summarize(saved));
  return { ok: true, value: summaries.filter((one) => one.ok && !one.value.isEmpty).length };
}

/** The plan for a file's text, or what is wrong with the file. */
function planOf(text: string): Plan | Fault {
  if (!text.trim()) return ["empty"];
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) return ["json"];
    if (summarize(text).ok) return ["game"];
  }
  if (!isObject(data) || data.format !== FORMAT) return ["foreign"];
  const { version, entries } = data;
  if (typeof version === "number" && version > VERSION) return ["newer"];
  if (version !== VERSION) return ["version"];
  if (!isObject(entries)) return ["entries"];

  const plan: Plan = { games: new Map(), merges: [], unread: new Map() };
  for (const [name, entry] of Object.entries(entries)) {
    if (typeof entry === "string") {
      plan.unread.set(name, entry);
      continue;
    }
    const { value, fault } = check(name, JSON.stringify(entry));
    if (fault) return [fault, name.slice(0, 40)];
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
  const { saved, tally, clock } = entry.value;
  const table = new wasm.Table();
  const { ok } = outcomeOf(() => table.resume(saved, tally, clock));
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
