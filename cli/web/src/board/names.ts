import { discCount, isAt, shapeOf } from "./geometry";
import type { Cell, Diagram } from "./types";

/** What a screen reader calls a cell of the editor. */
export function cellName({ cells }: Diagram, { column, row }: Cell): string {
  return `Column ${column + 1}, row ${row + 1}: ${cells[column]?.[row] ?? "empty"}`;
}

/** What a screen reader calls a column: its discs, and then what the drawing points out in it. */
export function columnName(diagram: Diagram, column: number): string {
  const { cells, lastMove, winningCells = [], hintedColumn } = diagram;
  const count = discCount(diagram, column);
  const discs = cells[column]?.slice(0, count).join(", ");
  const parts = [
    discs ? `Column ${column + 1}, from the bottom: ${discs}.` : `Column ${column + 1}: empty.`,
    count === shapeOf(diagram).height && "Full.",
    isAt(lastMove, { column, row: count - 1 }) && "Last move.",
    ...winningCells.map((cell) => cell.column === column && `Winning disc in row ${cell.row + 1}.`),
    column === hintedColumn && "Hinted.",
  ];
  return parts.filter(Boolean).join(" ");
}
