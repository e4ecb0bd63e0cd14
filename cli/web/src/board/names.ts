import { isAt } from "./geometry";
import type { Cell, Diagram } from "./types";

/** What a screen reader calls a cell's contents. */
function contents({ cells, lastMove, winningCells }: Diagram, cell: Cell): string {
  const side = cells[cell.column]?.[cell.row] ?? "empty";
  if (winningCells?.some((other) => isAt(other, cell))) return `${side} (winning)`;
  return isAt(lastMove, cell) ? `${side} (last move)` : side;
}

export function cellName(diagram: Diagram, cell: Cell): string {
  return `Column ${cell.column + 1}, row ${cell.row + 1}: ${contents(diagram, cell)}`;
}

/** A column's number and its discs from the bottom up. */
export function columnName(diagram: Diagram, column: number): string {
  const cells = diagram.cells[column] ?? [];
  const filled = cells.findLastIndex((side) => side !== null) + 1;
  const parts = cells.slice(0, filled).map((_, row) => contents(diagram, { column, row }));
  if (filled === 0) parts.push("empty");
  if (filled === cells.length) parts.push("full");
  if (column === diagram.hintedColumn) parts.push("hinted");
  return `Column ${column + 1}: ${parts.join(", ")}`;
}
