import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Game, Solver } from "connect4-toolkit";
import { minimax, randomBelow } from "./support/minimax.js";

const solver = await Solver.create();
const smallBook = new URL(import.meta.resolve("connect4-toolkit/7x6-small.book"));
const ENDLESS = { size: "9x7" };

/** A game that goes on, with so many empty cells. Its moves are random, but never win. */
function endgame(size, empty, random) {
  for (;;) {
    const game = new Game("", { size });
    for (let legal = game.legalMoves; legal.length > 0;) {
      game.play(legal.splice(random(legal.length), 1)[0]);
      if (game.result) game.undo();
      else if (game.moves.length === game.width * game.height - empty) return game;
      else legal = game.legalMoves;
    }
  }
}

// The search has code of its own for each kind of board here, and some of it only in WebAssembly.
for (const size of ["7x6", "6x5", "9x5", "7x6c5", "8x8", "10x6", "9x7", "10x8c6", "4x31c5"]) {
  test(`endgames of ${size} score as minimax says`, async () => {
    const random = randomBelow(1);
    for (let count = 0; count < 12; count++) {
      const game = endgame(size, 10, random);
      const { scores, score } = await solver.analyze(game);
      assert.deepEqual(scores, minimax(game), String(game));
      assert.equal(score, Math.max(...scores));
    }
  });
}

test("a search without the book agrees with the book", async () => {
  const bookless = await Solver.create({ book: false });
  const random = randomBelow(2);
  let nodes = 0;
  for (let count = 0; count < 30; count++) {
    const game = endgame("7x6", 30, random);
    const [known, found] = [await solver.solve(game), await bookless.solve(game)];
    assert.deepEqual([found.score, 0], [known.score, known.nodes], String(game));
    nodes += found.nodes;
  }
  assert(nodes > 10_000);
  assert.deepEqual((await solver.analyze("")).scores, [-2, -1, 0, 1, 0, -1, -2]);
  assert.equal(await bookless.score("", { size: "6x4" }), -1);
  bookless.close();
});

test("a finished game has its final score, and no move", async () => {
  const { scores, score, finished } = await solver.analyze("1212121");
  assert.deepEqual([scores, score, finished], [Array(7).fill(-1000), -18, true]);
  assert.equal((await solver.bestMove("1212121")).column, null);
  assert.equal(await solver.hint("1212121"), null);
});

test("when time runs out, bounds stand in for scores", async () => {
  const { score, bounds, scores, column_bounds } = await solver.analyze("", {
    ...ENDLESS,
    time: 0,
  });
  assert.deepEqual([score, scores, column_bounds.length], [null, Array(9).fill(null), 9]);
  assert(bounds[0] < 0 && bounds[1] > 0);
  assert.equal((await solver.bestMove("", { ...ENDLESS, time: 5 })).score, null);
});

test("a search reports progress, lets others pass, and can be cancelled", async () => {
  const [controller, reason, nodes] = [new AbortController(), new Error("enough"), []];
  const onProgress = (soFar) => nodes.push(soFar.nodes) === 3 && controller.abort(reason);
  const endless = solver.analyze("", { ...ENDLESS, signal: controller.signal, onProgress });
  assert.equal(await solver.score("44533"), 2);
  await assert.rejects(endless, (error) => error === reason);
  assert(nodes.length === 3 && nodes[0] < nodes[2], String(nodes));
  assert.equal(await solver.score("44533"), 2);
});

test("every call heeds a signal that has been aborted", async () => {
  const signal = AbortSignal.abort();
  for (const method of ["score", "solve", "analyze", "bestMove", "hint", "review"]) {
    await assert.rejects(solver[method]("44", { signal }), { name: "AbortError" }, method);
  }
  await assert.rejects(solver.puzzles({ signal }).next(), { name: "AbortError" });
  await assert.rejects(Solver.create({ signal }), { name: "AbortError" });
});

test("an error in a callback ends the search with that error", async () => {
  const onProgress = () => assert.fail("mine");
  await assert.rejects(solver.solve("", { ...ENDLESS, onProgress }), /mine/);
});

test("a search is of the game as it was at the call, and outlives its solver", async () => {
  const [game, other] = [new Game("44533"), await Solver.create({ memory: 2 ** 20 })];
  const search = other.analyze(game);
  game.play(0);
  other.close();
  other.close();
  assert.deepEqual((await search).scores, [-4, -2, 2, 2, -2, -2, -2]);
  await assert.rejects(other.score(game), /this solver has been closed/);
});

test("levels repeat under a seed, and the highest plays perfectly", async () => {
  const play = async (level, seed) => (await solver.bestMove("44533", { level, seed })).column;
  const seeds = [1, 2, 3, 4, 5, 6, 7, 8];
  const low = await Promise.all(seeds.map((seed) => play(1, seed)));
  assert.deepEqual(await Promise.all(seeds.map((seed) => play(1, seed))), low);
  assert(new Set(low).size > 1);
  for (const seed of seeds) assert([2, 3].includes(await play(10, seed)));
  for (const level of [0, 11, 257]) await assert.rejects(play(level, 1), /from 1 to 10/);
});

test("a review counts columns from 0 in numbers, and from 1 in words", async () => {
  const { moves, result } = await solver.review("1212131", { time: 200 });
  const { column, better, reason, explanation } = moves[5];
  assert.deepEqual([result, column, better, reason], ["red", 2, 0, "unblocked_threat"]);
  assert.match(explanation, /column 1/);
});

test("a puzzle's column is the only one that keeps its outcome", async () => {
  const options = { count: 3, seed: 2, size: "6x5" };
  const collect = async (found = []) => {
    for await (const puzzle of solver.puzzles(options)) found.push(puzzle);
    return found;
  };
  const puzzles = await collect();
  assert.equal(puzzles.length, 3);
  assert.deepEqual(await collect(), puzzles);
  for (const puzzle of puzzles) {
    const { scores, score } = await solver.analyze(puzzle);
    const keeping = [...scores.keys()].filter((at) => Math.sign(scores[at]) === Math.sign(score));
    assert.deepEqual([keeping, score], [[puzzle.column], puzzle.score]);
  }
  await assert.rejects(solver.puzzles({ theme: "fork" }).next(), /theme must be one of .*double_/);
});

test("a book comes from a path, an address or bytes, and a bad one is named", async (context) => {
  const bytes = readFileSync(smallBook);
  const server = createServer(({ url }, response) => {
    response.writeHead(url === "/book" ? 200 : 404).end(url === "/book" ? bytes : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close());
  const host = `http://127.0.0.1:${server.address().port}`;

  const sources = [
    smallBook,
    fileURLToPath(smallBook),
    `${host}/book`,
    new Uint8Array(bytes).buffer,
  ];
  for (const book of sources) {
    const other = await Solver.create({ book, memory: 2 ** 20 });
    assert.equal((await other.solve("44533")).nodes, 0);
    other.close();
  }
  const refused = (book, message) => assert.rejects(Solver.create({ book }), message);
  await refused(
    `${host}/other`,
    /could not load the opening book from .*: the server answered 404/,
  );
  await refused("no-such.book", /could not load the opening book from no-such.book: ENOENT/);
  await refused(bytes.subarray(0, 1000), /the opening book cannot be used: /);
  await refused(new Uint8Array(bytes).fill(0, 5000, 5100), /the opening book cannot be used: /);
});

test("an estimate is told from a proof, and repeats under a count of nodes", async () => {
  const { estimates, proved, line } = await solver.estimate("9x8:4455", { nodes: 3000 });
  assert.deepEqual([estimates[line[0]], proved[line[0]], proved[8]], [1, true, false]);
  assert.ok(0 < estimates[8] && estimates[8] < 1);

  const estimate = () => solver.estimate("9x7:1111111", { nodes: 2000, proofs: false });
  const [first, second] = [await estimate(), await estimate()];
  assert.equal(first.estimates[0], null);
  assert.deepEqual(first.estimates, second.estimates);
});

test("one seed for a whole game gives ordinary play, and the same again", async () => {
  const play = async (options) => {
    const game = new Game();
    while (!game.result) game.play((await solver.bestMove(game, options)).column);
    return String(game);
  };
  for (const player of [{ level: 1 }, { strategy: "random" }, { strategy: "mcts:playouts=5" }]) {
    const games = await Promise.all([1, 2, 3, 4, 1].map((seed) => play({ ...player, seed })));
    assert.equal(games[4], games[0]);
    assert.ok(games.filter((moves) => /(.)\1{5}/.test(moves)).length < 2, String(games));
  }
});
