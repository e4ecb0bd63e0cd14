// Plain minimax on a grid, which shares no code with the solver.

/** The score of each column after `moves`, in a game that goes on. A full column has -1000. */
export function minimax({ width, height, connect, moves }) {
  const columns = Array.from({ length: width }, () => []);
  moves.forEach((column, index) => columns[column].push(index % 2));

  const run = (x, y, dx, dy, side) =>
    columns[x + dx]?.[y + dy] === side ? 1 + run(x + dx, y + dy, dx, dy, side) : 0;
  const wins = (x, y, side) =>
    [-1, 0, 1, 2].some((slope) => {
      const [dx, dy] = slope === 2 ? [0, 1] : [1, slope];
      return 1 + run(x, y, dx, dy, side) + run(x, y, -dx, -dy, side) >= connect;
    });

  const scores = (discs) =>
    columns.map((column, x) => {
      if (column.length === height) return -1000;
      if (wins(x, column.length, discs % 2)) return (width * height + 1 - discs) >> 1;
      if (discs + 1 === width * height) return 0;
      column.push(discs % 2);
      const score = 0 - Math.max(...scores(discs + 1));
      column.pop();
      return score;
    });
  return scores(moves.length);
}

/** Seeded whole numbers below a bound. */
export function randomBelow(seed) {
  return (bound) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * bound);
  };
}
