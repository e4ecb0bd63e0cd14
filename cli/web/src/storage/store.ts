// The browser's store, as text by name. What it refuses is held in this tab's history, where it
// outlasts a reload, and is offered again with each later write.

import { signal } from "@preact/signals";

const PREFIX = "connect4:";
const TAB_VERSION = 1;

export type Refusal = "full" | "blocked";

/** What belongs to this tab alone. */
interface Tab {
  version: number;
  /** The name of the game on its Play table. */
  playing?: string;
  /** That game's entry, as this tab last had it. */
  playingText?: string;
  /** The entries that were refused, each with the stored text that it is to replace. */
  held: Record<string, { text: string; replaces: string | null }>;
}

const state = recall<Tab>("connect4");
const tab: Tab = state?.version === TAB_VERSION ? state : { version: TAB_VERSION, held: {} };

/** Counts the changes, by this tab or another. Whatever reads it follows the store. */
export const changes = signal(0);
/** Why some entries are held in this tab and not stored. */
export const refusal = signal<Refusal | undefined>();

let hasAskedToPersist = false;

addEventListener("storage", () => {
  restoreTabsGame();
  changes.value++;
});
// Each entry of the history has a state of its own.
addEventListener("hashchange", keepTab);

export function read(name: string): string | null {
  return tab.held[name]?.text ?? readStored(name);
}

export function write(name: string, text: string): void {
  const earlier = tab.held[name];
  tab.held[name] = { text, replaces: earlier ? earlier.replaces : readStored(name) };
  askToPersist();
  flush();
}

/** Stores new entries: all of them, or else none. Returns why it cannot. */
export function addAll(entries: Map<string, string>): Refusal | undefined {
  try {
    for (const [name, text] of entries) localStorage.setItem(PREFIX + name, text);
  } catch (error) {
    for (const name of entries.keys()) attempt(() => localStorage.removeItem(PREFIX + name));
    return refusalOf(error);
  }
  askToPersist();
  changes.value++;
}

export function remove(name: string): void {
  delete tab.held[name];
  attempt(() => localStorage.removeItem(PREFIX + name));
  flush();
}

export function names(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...Object.keys(tab.held)])];
}

/** A name that begins with `stem`, and that no tab has used. */
export function freshName(stem: string): string {
  return `${stem}:${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
}

export function tabsGame(): string | undefined {
  return tab.playing;
}

export function setTabsGame(name: string, text: string): void {
  tab.playing = name;
  tab.playingText = text;
  keepTab();
}

/** Puts back this tab's game if another tab has deleted it. A store that was cleared stays so. */
export function restoreTabsGame(): void {
  const { playing, playingText } = tab;
  if (!playing || !playingText || read(playing) !== null) return;
  if (names().length > 0) write(playing, playingText);
}

/** Offers the held entries to the store. */
export function flush(): void {
  let trouble: Refusal | undefined;
  for (const [name, { text, replaces }] of Object.entries(tab.held)) {
    // If another tab has written the entry meanwhile, both are kept.
    const target = [replaces, text].includes(readStored(name)) ? name : freshName(name);
    try {
      localStorage.setItem(PREFIX + target, text);
      delete tab.held[name];
    } catch (error) {
      trouble = refusalOf(error);
    }
  }
  keepTab();
  refusal.value = trouble;
  changes.value = changes.peek() + 1;
}

/** Keeps a value with this entry of the history, where Back, Forward and a reload find it. */
export function remember(name: string, value: { version: number }): void {
  attempt(() => history.replaceState({ ...history.state, [name]: value }, ""));
}

export function recall<T extends { version: number }>(name: string): T | undefined {
  return (history.state as Record<string, T> | null)?.[name];
}

/** Asks the browser not to evict the store. Firefox asks the user in turn, so a mere look does not. */
function askToPersist(): void {
  if (hasAskedToPersist || !attempt(() => navigator.userActivation.hasBeenActive)) return;
  hasAskedToPersist = true;
  // There is no such request without HTTPS, and a refusal leaves the store as it was.
  attempt(() => void navigator.storage.persist().catch(() => false));
}

function refusalOf(error: unknown): Refusal {
  return (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
}

function readStored(name: string): string | null {
  return attempt(() => localStorage.getItem(PREFIX + name)) ?? null;
}

function keepTab(): void {
  remember("connect4", tab);
}

/** A browser that blocks the store throws at the mere mention of it. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
