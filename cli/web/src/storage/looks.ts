// The settings that the words depend on. They are needed before anything can be said, even that the
// settings are damaged.

import { read } from "./store";

/** One side is always dark and the other light, so any two can be told apart. */
export const COLOURS = {
  red: ["red", "black", "green", "purple"],
  yellow: ["yellow", "white", "pink", "grey"],
};

function storedSettings(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(read("settings") ?? "") as object) };
  } catch {
    return {};
  }
}

const { language, redDiscs, yellowDiscs } = storedSettings();

/** As they were when the page loaded. */
export const looks = {
  language: typeof language === "string" ? language : "",
  red: COLOURS.red.find((colour) => colour === redDiscs) ?? "red",
  yellow: COLOURS.yellow.find((colour) => colour === yellowDiscs) ?? "yellow",
};
