import type { Cell, Diagram } from "./types";

/** The side of a cell in the drawing, whose origin is the top left corner of the cells. */
export const CELL = 100;
export const HOLE_RADIUS = 40;
/** The frame around the cells. */
export const BORDER = 14;
/** The plinth below the frame, which carries the columns' numbers. */
export const PLINTH = 38;
/** The room above the frame, where the next disc waits. */
export const SKY = 92;

export interface Shape {
  width: number;
  height: number;
}

export function shapeOf({ cells }: Diagram): Shape {
  return { width: cells.length, height: cells[0]?.length ?? 0 };
}

/** The number of discs in a column. */
export function discCount({ cells }: Diagram, column: number): number {
  return (cells[column] ?? []).findLastIndex((side) => side !== null) + 1;
}

export function centre({ column, row }: Cell, { height }: Shape): { x: number; y: number } {
  return { x: (column + 0.5) * CELL, y: (height - row - 0.5) * CELL };
}

export function translate(cell: Cell, shape: Shape): string {
  const { x, y } = centre(cell, shape);
  return `translate(${x} ${y})`;
}

export function isAt(cell: Cell | null | undefined, { column, row }: Cell): boolean {
  return cell?.column === column && cell.row === row;
}

/** Every cell in reading order, from the top left. */
export function allCells({ width, height }: Shape): Cell[] {
  return Array.from({ length: width * height }, (_, index) => ({
    column: index % width,
    row: height - 1 - Math.floor(index / width),
  }));
}
