// The site's board. scripts/build.js bundles it as dist/board.js, from cli/web/src/element/view.tsx.

import type { CellAnswer, Rules, Side } from "./answers.js";

export interface View {
  /** The cells of each column, from the bottom. */
  cells: (Side | null)[][];
  lastMove: CellAnswer | null;
  winningCells: CellAnswer[];
  toMove: Side;
  rules: Rules;
  connect: number;
  lastPop: number | null;
  playable: number[];
  /** The score of each move: null if it is not proved yet, and undefined if there is none. */
  scores: (number | null | undefined)[] | undefined;
  onDrop: (column: number) => void;
}

/** Draws a board, or the text that says why there is none. With null, it clears `root`. */
export function draw(root: ShadowRoot, view: View | string | null): void;
