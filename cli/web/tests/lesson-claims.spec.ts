// Proves what each lesson says, with the solver of the npm package. No browser is needed.

import { expect, test } from "@playwright/test";
import { Game, Solver, type Side } from "connect4-toolkit";
import { course } from "../src/screens/lessons/course";
import type { Threat } from "../src/screens/lessons/lesson";

let solver: Solver;
test.beforeAll(async () => {
  solver = await Solver.create();
});

const verdictOf = (score: number) => (score > 0 ? "win" : score < 0 ? "loss" : "draw");

/** The line has four cells. The threat's own is empty, and the others are its side's. */
function expectThreats(position: string, threats: Threat[] = []) {
  const game = new Game(position);
  for (const { side, cell, line } of threats) {
    const [[x, y], [endX, endY]] = line;
    const [right, up] = [Math.sign(endX - x), Math.sign(endY - y)];
    const cells = [0, 1, 2, 3].map((step) => [x + step * right, y + step * up] as const);
    expect(cells[3]).toEqual([endX, endY]);
    expect(cells).toContainEqual(cell);
    const owed = cells.map((one) => (String(one) === String(cell) ? null : side));
    expect(cells.map(([column, row]) => game.at(column - 1, row - 1))).toEqual(owed);
  }
}

/** Whether `side` wins every game in which it plays on top of each of the opponent's discs. */
function followingUpWins(position: string, side: Side): boolean {
  const game = new Game(position);
  if (game.result) return game.result === side;
  if (game.toMove !== side) {
    return game.legalMoves.every((column) => followingUpWins(position + (column + 1), side));
  }
  const last = game.lastMove!.column;
  return game.legalMoves.includes(last) && followingUpWins(position + (last + 1), side);
}

for (const lesson of course) {
  test(`the claims of the lesson "${lesson.id}" hold`, async () => {
    for (const { position, threats, winner, exercise } of lesson.steps) {
      const game = new Game(position);
      const analysis = await solver.analyze(game);
      const scores = analysis.scores.map(Number);
      expectThreats(position, threats);
      if (winner) expect(verdictOf(analysis.score!)).toBe(winner === game.toMove ? "win" : "loss");
      if (!exercise) continue;

      const { answers, otherwise, praise, decoy } = exercise;
      expect(analysis.score, position).toBeGreaterThan(0);
      const columns = game.legalMoves.map((column) => column + 1);
      expect(columns.filter((one) => scores[one - 1] === analysis.score)).toEqual(answers);
      const others = columns.filter((one) => !answers.includes(one)).map((one) => scores[one - 1]!);
      expect(verdictOf(Math.max(...others)), position).toBe(otherwise);
      for (const answer of answers) expectThreats(position + answer, praise.threats);
      if (decoy) {
        expect(verdictOf(scores[decoy.column - 1]!), position).toBe(decoy.verdict);
        expectThreats(position + decoy.column, decoy.threats);
      }
      if (exercise.isWonByFollowingUp) expect(followingUpWins(position, game.toMove)).toBe(true);
    }
  });
}
