export type Side = "red" | "yellow";

export type Rules = "standard" | "popout" | "cylinder";

/** Columns count from 0 at the left, and rows from 0 at the bottom. */
export interface Cell {
  column: number;
  row: number;
}

/** What the coach points at. */
export type Mark =
  | { type: "cell"; side: Side; cell: Cell }
  | { type: "line"; side: Side; from: Cell; to: Cell }
  | { type: "move"; side: Side; number: number; cell: Cell };

/** What a board shows. The engine's `BoardView` is one. */
export interface Diagram {
  /** The standard ones, if they are left out. */
  rules?: Rules;
  /** The length of a winning line. */
  connect?: number;
  /** The cells of each column, from the bottom. An empty one is null. */
  cells: readonly (readonly (Side | null)[])[];
  lastMove?: Cell | null;
  /** The column, if the last move was a pop. */
  lastPop?: number | null;
  winningCells?: readonly Cell[];
  marks?: readonly Mark[];
  /** The move that a hint names. */
  hintedColumn?: number | null;
}
