import { stored } from "./entry";

const THEMES = ["system", "dark", "light"] as const;
/** The server allows no more. */
export const LONGEST_NAME = 24;

export interface Settings {
  theme: (typeof THEMES)[number];
  /** Whether the Analyse screen shows what the solver finds. */
  solver: boolean;
  /** The tag of a language, or empty for the browser's. */
  language: string;
  /** The colours in which the two sides are drawn and named. */
  redDiscs: string;
  yellowDiscs: string;
  name: string;
  /** That of the second player at one screen. */
  friendName: string;
  sounds: boolean;
  /** When a move takes a second tap. */
  confirm: "never" | "narrow" | "always";
  /** The level that was chosen last, or 0. */
  level: number;
}

const initial: Settings = {
  theme: "system",
  solver: true,
  language: "",
  redDiscs: "red",
  yellowDiscs: "yellow",
  name: "",
  friendName: "",
  sounds: true,
  confirm: "narrow",
  level: 0,
};

export const settings = stored<Settings>({
  name: "settings",
  version: 1,
  initial,
  // A setting that is missing has its default, and an unknown one is kept for the site that set it.
  read: (data) => {
    const all = { ...initial, ...data };
    const keys = Object.keys(initial) as (keyof Settings)[];
    const isTyped = keys.every((key) => typeof all[key] === typeof initial[key]);
    return isTyped && THEMES.includes(all.theme) ? all : undefined;
  },
  merge: (ours) => ours,
});

/** A name that was typed or came in a link, as it is shown and sent. */
export function tidyName(name: string): string {
  const plain = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, " ").trim();
  return [...plain].slice(0, LONGEST_NAME).join("");
}
