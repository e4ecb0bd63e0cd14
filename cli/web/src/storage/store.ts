// The browser's store, as text by name. What it refuses is held in this tab's history, where it
// outlasts a reload, and is offered again with each later write.

import { signal } from "@preact/signals";

const PREFIX = "connect4:";
const TAB_VERSION = 1;

/** What belongs to this tab alone. */
interface Tab {
  version: number;
  /** The name of the game on its Play table. */
  playing?: string;
  /** The entries that were refused, each with the stored text that it is to replace. */
  held: Record<string, { text: string; replaces: string | null }>;
}

const state = recall<Tab>("connect4");
const tab: Tab = state?.version === TAB_VERSION ? state : { version: TAB_VERSION, held: {} };

/** Counts the changes, by this tab or another. Whatever reads it follows the store. */
export const changes = signal(0);
/** Why some entries are held in this tab and not stored. */
export const refusal = signal<"full" | "blocked" | undefined>();

addEventListener("storage", () => changes.value++);
// Each entry of the history has a state of its own.
addEventListener("hashchange", keepTab);

export function read(name: string): string | null {
  return tab.held[name]?.text ?? readStored(name);
}

export function write(name: string, text: string): void {
  const earlier = tab.held[name];
  tab.held[name] = { text, replaces: earlier ? earlier.replaces : readStored(name) };
  flush();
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

export function setTabsGame(name: string): void {
  tab.playing = name;
  keepTab();
}

/** Offers the held entries to the store. */
export function flush(): void {
  let trouble: typeof refusal.value;
  for (const [name, { text, replaces }] of Object.entries(tab.held)) {
    // If another tab has written the entry meanwhile, both are kept.
    const target = [replaces, text].includes(readStored(name)) ? name : freshName(name);
    try {
      localStorage.setItem(PREFIX + target, text);
      delete tab.held[name];
    } catch (error) {
      trouble = (error as Error).name === "QuotaExceededError" ? "full" : "blocked";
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
