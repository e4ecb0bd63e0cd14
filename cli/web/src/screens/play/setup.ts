import {
  type BoardView,
  type LevelsView,
  type PresetsView,
  type TableView,
  wasm,
  worded,
} from "../../engine";
import type { Rules, Side } from "../../board";
import { adaptivePlayer } from "../../storage/progress";
import { settings } from "../../storage/settings";
import type { TypedSize } from "../../ui";

/** The rules, a size, and the name of the preset that gave it, if one did. */
export interface BoardChoice extends TypedSize {
  rules: Rules;
  preset: string | null;
}

/** The choices for a new game. */
export interface Setup extends BoardChoice {
  opening: string | null;
  clock: string | null;
  opponent: "computer" | "adaptive" | "friend";
  level: number;
  you: Side;
}

/** The engine's levels, with the options of a `Choice` between them. */
export function levels(): LevelsView & {
  options: { value: number; label: number; name: string }[];
} {
  const view = worded(wasm.levels());
  return {
    ...view,
    options: view.all.map(({ level, name }) => ({ value: level, label: level, name })),
  };
}

export function presets(): PresetsView {
  return worded(wasm.presets());
}

/** The level of the computer in `view`, or else the one that was chosen last. */
export function levelOf({ players }: TableView): number | undefined {
  const last = levels().all.find(({ level }) => level === settings.value.level)?.level;
  return players.red.level ?? players.yellow.level ?? last;
}

/** The choices that lead to a game like the one in `view`. */
export function setupOf(view: TableView): Setup {
  const { players, you, board } = view;
  const ids = [players.red.id, players.yellow.id];
  return {
    opponent: ids.every((id) => id === "human")
      ? "friend"
      : players.red.adaptive || players.yellow.adaptive
        ? "adaptive"
        : "computer",
    level: levelOf(view) ?? levels().usual,
    you: you ?? "red",
    opening: view.opening?.rule ?? null,
    clock: view.clock?.control ?? null,
    ...boardChoice(board),
  };
}

/** Red's and yellow's names for the engine. */
export function playersOf({
  opponent,
  level,
  you,
}: Pick<Setup, "opponent" | "level" | "you">): [string, string] {
  const other =
    opponent === "adaptive" ? adaptivePlayer() : opponent === "friend" ? "human" : `level:${level}`;
  return you === "red" ? ["human", other] : [other, "human"];
}

export function sizeOf({ width, height, connect }: TypedSize): string {
  return `${width}x${height}c${connect}`;
}

export function typedSize({ width, height, connect }: BoardView): TypedSize {
  return { width: String(width), height: String(height), connect: String(connect) };
}

export function boardChoice(board: BoardView): BoardChoice {
  return { ...typedSize(board), rules: board.rules, preset: board.preset };
}

/** The board's name for the engine. */
export function boardName(choice: BoardChoice): string {
  return choice.preset ?? `${choice.rules}:${sizeOf(choice)}`;
}

/** Only the standard rules have an opening rule. */
export function openingOf({ rules, opening }: Setup): string | null {
  return rules === "standard" ? opening : null;
}
