import type { JSX } from "preact";
import { allCells, BORDER, CELL, centre, isAt, shapeOf } from "./geometry";
import type { Cell, Diagram } from "./types";

const RISES = [-1, 0, 1];

/** Arrows on the edges of a cylinder, which join, and a stroke along each winning line that passes them. */
export function Seam({ diagram }: { diagram: Diagram }): JSX.Element {
  const { winningCells: winning = [], connect = 4 } = diagram;
  const shape = shapeOf(diagram);
  const right = shape.width * CELL;
  const arrows = allCells({ ...shape, width: 1 }).map((cell) => {
    const { y } = centre(cell, shape);
    return `M-2 ${y - 9}l-7 9 7 9M${right + 2} ${y - 9}l7 9-7 9`;
  });

  const strokes = winning.flatMap((first) =>
    RISES.flatMap((rise) => {
      const at = (step: number): Cell => ({
        column: first.column + step,
        row: first.row + rise * step,
      });
      const wins = (step: number): boolean =>
        winning.some((cell) => isAt(cell, { ...at(step), column: at(step).column % shape.width }));
      const last = at(connect - 1);
      if (last.column < shape.width || ![...Array(connect).keys()].every(wins)) return [];
      // The line is drawn twice, a board's width apart, and each copy runs off one edge.
      const [from, to] = [centre(first, shape), centre(last, shape)];
      const y = (x: number): number => from.y - rise * (x - from.x);
      const [leaves, enters] = [right + BORDER, right - BORDER];
      return `M${from.x} ${from.y}L${leaves} ${y(leaves)}M${-BORDER} ${y(enters)}L${to.x - right} ${to.y}`;
    }),
  );
  return (
    <>
      <path class="seam" d={arrows.join("")} />
      {strokes.length > 0 && <path class="wrapped-line" d={strokes.join("")} />}
    </>
  );
}
