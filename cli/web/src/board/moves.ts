// A move is a number from 0. In PopOut the numbers go on past the columns: the pops, and then the draw.

/** A move as messages take it, with its column counted from 1. */
export function moveOf(
  move: number,
  width: number,
): { does: "drop" | "pop" | "draw"; column: number } {
  const does = move < width ? "drop" : move < 2 * width ? "pop" : "draw";
  return { does, column: (move % width) + 1 };
}

/** "4", "p4" or "½". */
export function moveText(move: number, width: number): string {
  const { does, column } = moveOf(move, width);
  return { drop: `${column}`, pop: `p${column}`, draw: "½" }[does];
}
