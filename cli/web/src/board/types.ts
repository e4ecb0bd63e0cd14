export type Side = "red" | "yellow";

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
  height: number;
  /** The discs of each column, from the bottom. A gap below a disc is null. */
  columns: readonly (readonly (Side | null)[])[];
  last_move?: Cell | null;
  winning?: readonly Cell[];
  marks?: readonly Mark[];
  /** The column that a hint names. */
  hintedColumn?: number | null;
}
