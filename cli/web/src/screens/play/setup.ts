import type { TableView, wasm } from "../../engine";
import type { Side } from "../../board";
import { t } from "../../say";
import type { TypedSize } from "../../ui";

/** The choices for a new game. The sizes are text, as typed, and the engine judges them. */
export interface Setup {
  opponent: "computer" | "friend";
  level: number;
  you: Side;
  width: string;
  height: string;
  connect: string;
}

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const LEVEL_OPTIONS = LEVELS.map((level) => ({
  value: level,
  label: level,
  name: t("player-level", { level }),
}));

export function levelOf({ players }: TableView): number | undefined {
  return LEVELS.find((level) => [players.red.id, players.yellow.id].includes(`level:${level}`));
}

/** The choices that lead to a game like the one in `view`. A game without a level gets `level`. */
export function setupOf(view: TableView, level: number): Setup {
  const { players, you, board } = view;
  const ids = [players.red.id, players.yellow.id];
  return {
    opponent: ids.every((id) => id === "human") ? "friend" : "computer",
    level: levelOf(view) ?? level,
    you: you ?? "red",
    width: String(board.width),
    height: String(board.height),
    connect: String(board.connect),
  };
}

/** Red's and yellow's names for the engine. */
export function playersOf({
  opponent,
  level,
  you,
}: Omit<Setup, keyof TypedSize>): [string, string] {
  const other = opponent === "friend" ? "human" : `level:${level}`;
  return you === "red" ? ["human", other] : [other, "human"];
}

export function sizeOf({ width, height, connect }: TypedSize): string {
  return `${width}x${height}c${connect}`;
}

export function begin(table: wasm.Table, setup: Setup): void {
  table.newGame(...playersOf(setup), sizeOf(setup));
}
