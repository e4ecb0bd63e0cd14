import { isAt } from "./geometry";
import type { Cell, Diagram } from "./types";

/** What a screen reader calls a cell of the editor. */
export function cellName({ columns }: Diagram, { column, row }: Cell): string {
  return `Column ${column + 1}, row ${row + 1}: ${columns[column]?.[row] ?? "empty"}`;
}

/** A column's sentence, followed by what the drawing points out in that column. */
export function columnName(diagram: Diagram, column: number, sentence = ""): string {
  const { columns, height, last_move, winning = [], hintedColumn } = diagram;
  const count = columns[column]?.length ?? 0;
  const notes = [
    count === height && "Full.",
    isAt(last_move, { column, row: count - 1 }) && "Last move.",
    ...winning.map((cell) => cell.column === column && `Winning disc in row ${cell.row + 1}.`),
    column === hintedColumn && "Hinted.",
  ];
  return [sentence, ...notes].filter(Boolean).join(" ");
}
