import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Pool, Solver, read } from "connect4-toolkit";

const solver = await Solver.create({ book: false });

test("a pop is played by its text or its number, taken back, and stored", () => {
  const game = new Game("45", { rules: "popout" });
  assert.deepEqual(game.legalMoves, [0, 1, 2, 3, 4, 5, 6, 10]);
  assert.throws(() => game.play("p5"), { code: "illegal_move" });
  assert.deepEqual([game.play("p4"), game.play(11), game.at(3, 0)], [null, null, null]);
  assert.equal(String(game), "popout:4 5 p4 p5");
  for (const stored of [game.save(), String(game), JSON.parse(JSON.stringify(game))]) {
    assert.equal(String(new Game(stored)), String(game));
  }
  assert.deepEqual([game.undo(), game.at(4, 0)], [11, "yellow"]);
  assert.throws(() => read("4 5 p4"), { remedies: [{ rules: "popout" }] });
});

test("a line goes round the cylinder", async () => {
  const game = new Game("776611", { rules: "cylinder" });
  assert.deepEqual((await solver.analyze(game, { time: 100 })).best, [1, 4]);
  game.play(1);
  assert.deepEqual(
    game.winningCells.map((cell) => cell.column),
    [0, 1, 5, 6],
  );
});

test("a solver and a pool score, hint and review PopOut", async () => {
  const pool = await Pool.create({ workers: 1, book: false });
  for (const searcher of [solver, pool]) {
    const { scores } = await searcher.analyze("1 2 p1", { rules: "popout", size: "4x4" });
    assert.deepEqual(scores, [91, 92, 90, 92, -1000, 0, -1000, -1000, -1000]);
    const won = "popout:4/3r/rrry/yyrr r";
    assert.deepEqual(
      [(await searcher.bestMove(won)).move, (await searcher.hint(won)).column],
      ["p4", 7],
    );
    const review = await searcher.review("popout:4x4:1 2 p1 2 3 2 3 2", { time: 60_000 });
    assert.deepEqual([review.turning_point, review.moves[2].move], [3, "p1"]);
    await assert.rejects(searcher.estimate(won), /not for popout/);
  }
  pool.close();
});
