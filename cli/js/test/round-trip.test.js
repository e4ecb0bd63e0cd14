// All that the package writes reads back as itself, on every size and whoever began.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, read, ReadError, Solver } from "connect4-toolkit";
import { randomBelow } from "./support/minimax.js";

const solver = await Solver.create({ book: false, memory: 2 ** 20 });
const random = randomBelow(19);
const sizeOf = (game) => `${game.width}x${game.height}c${game.connect}`;

/** A random game for each size that the rules allow, and each starter. */
function* games() {
  let sizes = 0;
  for (let width = 4; width <= 25; width++) {
    for (let height = 4; width * (height + 1) <= 128; height++, sizes++) {
      for (const starter of ["red", "yellow"]) {
        const connect = random(2) ? 4 : 3 + random(Math.min(width, height, 6) - 2);
        const game = new Game("", { size: `${width}x${height}`, connect, starter });
        assert.equal(game.toMove, starter);
        for (let left = random(random(2) ? 5 : width * height); left > 0 && !game.result; left--) {
          game.play(game.legalMoves[random(game.legalMoves.length)]);
        }
        yield game;
      }
    }
  }
  assert(sizes > 150);
}

/** Reads `written` as it is, and if it is an object as JSON too. */
function assertReadsBack(written, game) {
  const text = typeof written === "string" ? written : JSON.stringify(written);
  for (const form of new Set([written, text])) {
    const back = read(form);
    assert.deepEqual([back.game.save(), back.notes], [game.save(), []], text);
  }
}

test("a game, its text, its JSON and its saved game", () => {
  const setUp = new Game("7/7/7/2r4/2y4/r1y4 r", { onNote() {} });
  for (const game of games()) {
    for (const written of [game, String(game), game.save(), { game }])
      assertReadsBack(written, game);
  }
  for (const written of [String(setUp), JSON.stringify(setUp), setUp.save()]) {
    assert.equal(read(written).game.save(), setUp.save());
  }
});

test("its moves, which as JSON are refused where they could be misread", () => {
  for (const game of games()) {
    const options = { size: sizeOf(game), toMove: game.toMove };
    assert.equal(read(game.moves, options).game.save(), game.save());
    assert.equal(read({ moves: game.moves }, options).game.save(), game.save());
    const text = JSON.stringify(game.moves);
    let back;
    try {
      back = read(text, options);
    } catch (error) {
      assert(error instanceof ReadError);
      assert.deepEqual(error.remedies, [{ zeroBased: false }, { zeroBased: true }], text);
      back = read(text, { ...options, zeroBased: true });
    }
    assert.equal(back.game.save(), game.save(), text);
  }
});

test("each answer about it", async () => {
  for (const game of [...games()].filter(() => random(4) === 0)) {
    for (const method of ["solve", "analyze", "bestMove"]) {
      assertReadsBack(await solver[method](game, { time: 0 }), game);
    }
    while (game.moves.length > 3) game.undo();
    assertReadsBack(await solver.review(game, { time: 0 }), game);
  }
});

test("a 9x8 game names its size, and a review who began", async () => {
  const game = new Game("556454", { size: "9x8", starter: "yellow" });
  const review = await solver.review(game, { time: 0 });
  assert.deepEqual([String(game), review.size], ["9x8:556454:y", "9x8"]);
  assert.deepEqual([review.to_move, new Game(review).at(4, 0)], ["yellow", "yellow"]);
});

test("a puzzle", async () => {
  for await (const puzzle of solver.puzzles({ size: "5x4", count: 2, seed: 1 })) {
    assert.match(puzzle.position, /^5x4:/);
    assertReadsBack(puzzle, new Game(puzzle.position));
  }
});
