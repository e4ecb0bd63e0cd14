import { discCount, isAt, shapeOf } from "./geometry";
import { t } from "./host";
import type { Cell, Diagram } from "./types";

/** What a screen reader calls a cell of the editor. */
export function cellName({ cells }: Diagram, { column, row }: Cell): string {
  const side = cells[column]?.[row] ?? "none";
  return t("site-cell", { column: column + 1, row: row + 1, side });
}

/** What a screen reader calls a column: its discs, and then what the drawing points out in it. */
export function columnName(diagram: Diagram, column: number): string {
  const { cells, lastMove, winningCells = [], hintedColumn } = diagram;
  const count = discCount(diagram, column);
  const discs = cells[column]!.flatMap((side) => (side ? t("disc", { side }) : [])).join(", ");
  const parts = [
    t("site-column", { column: column + 1, count, discs }),
    count === shapeOf(diagram).height && t("site-column-full"),
    isAt(lastMove, { column, row: count - 1 }) && t("site-column-last-move"),
    ...winningCells.map(
      (cell) => cell.column === column && t("site-column-winning", { row: cell.row + 1 }),
    ),
    column === hintedColumn && t("site-column-hinted"),
  ];
  return parts.filter(Boolean).join(" ");
}
