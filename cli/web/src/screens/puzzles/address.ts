import { href } from "../../app/router";

/** The address of a puzzle, from the query of the game that leads up to it. */
export function puzzleHref(query: string): string {
  return `${href("puzzles")}?${query}`;
}
