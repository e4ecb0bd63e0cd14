// Whatever is passed, and however little memory there is, an error is an ordinary one.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import { Game, init, read, readAll, Solver } from "connect4-toolkit";

const solver = await Solver.create({ memory: 2 ** 20 });
const cycle = {};
cycle.board = cycle;
const ODD = [
  ...[null, true, 0, -1, 0.5, NaN, Infinity, 2 ** 31, 2 ** 32 + 3, 2 ** 53 - 1, 1e300, 3n],
  ...["", "\0", "\ud800", "4x4c9", "99999999999x1", "x".repeat(2000), Symbol("odd"), () => 3],
  ...[[], [[]], [null], [NaN], [2 ** 53], [3n], [{}], new BigInt64Array(2), new ArrayBuffer(3)],
  ...[{}, Object.create(null), cycle, new Map(), new Date(0), Promise.resolve("4")],
  ...[{ toJSON() {} }, { position: "4", size: "1x1", to_move: 3 }, { type: "cell", side: "red" }],
];
const READING = ["size", "connect", "toMove", "format", "cellOrder", "zeroBased", "oneGame"];
READING.push("starter", "firstRow", "newestFirst");

/** Calls `action` with each odd value. It may succeed, or fail with a message of the package's own. */
async function survives(action) {
  for (const value of ODD) {
    try {
      await action(value);
    } catch (error) {
      const about = `${action} with ${inspect(value)}: ${inspect(error)}`;
      assert(/^(Type|Range|Read)?Error$/.test(error?.name), about);
      assert.doesNotMatch(
        error.message,
        /^Cannot |is not (a function|iterable)|null pointer/,
        about,
      );
    }
  }
  assert.equal(await solver.score("44533"), 2);
}

test("odd positions", async () => {
  await survives((value) => read(value));
  await survives((value) => [...readAll(value)]);
  await survives((value) => new Game(value));
  for (const method of ["solve", "analyze", "bestMove", "hint", "review"]) {
    await survives((value) => solver[method](value, { time: 1 }));
  }
});

test("odd options", async () => {
  await survives((value) => init(value));
  await survives((value) => solver.analyze("44533", value));
  for (const name of [...READING, "onNote", "time", "signal", "onProgress", "level", "seed"]) {
    await survives((value) => solver.bestMove("121212", { level: 2, [name]: value }));
  }
  for (const method of ["solve", "hint", "review"]) {
    await survives((time) => solver[method]("4", { time }));
  }
  for (const name of ["count", "difficulty", "theme", "seed", "signal", "size", "connect"]) {
    await survives((value) => solver.puzzles({ count: 0, [name]: value }).next());
  }
  await survives(async (book) => (await Solver.create({ book, memory: 2 ** 20 })).close());
});

test("odd moves, cells and marks", async () => {
  const game = new Game("44");
  const cell = { column: 0, row: 0 };
  await survives((value) => new Game().play(value));
  await survives((value) => game.at(0, value));
  await survives((caption) => game.toSvg({ caption }));
  await survives((marks) => game.toSvg({ marks }));
  await survives((mark) => game.toSvg({ marks: [mark] }));
  for (const type of ["cell", "line", "move"]) {
    for (const name of ["type", "side", "cell", "from", "to", "number"]) {
      const mark = { type, side: "red", cell, from: cell, to: cell, number: 1 };
      await survives((value) => game.toSvg({ marks: [{ ...mark, [name]: value }] }));
    }
  }
});

test("a mistake in a call is named", async () => {
  await assert.rejects(solver.analyze(), /the position is missing/);
  await assert.rejects(solver.analyze(44533), /must be text such as "44533".*not number/);
  await assert.rejects(solver.analyze("4", { timeout: 1 }), /no option timeout: .* time, /);
  await assert.rejects(solver.analyze("4", AbortSignal.abort()), /an object, not AbortSignal/);
  await assert.rejects(Solver.create({ memory: 32 }), /needs at least 64 bytes/);
  assert.throws(() => new Solver(), /await Solver.create\(\)/);
});

test("the table shrinks when memory is refused, and then calls are refused", () => {
  const script = fileURLToPath(new URL("support/short-of-memory.js", import.meta.url));
  const outcomes = [2, 5, 8, 12, 16, 24, 40].map((megabytes) => {
    const limit = `--wasm-max-mem-pages=${megabytes * 16}`;
    return JSON.parse(execFileSync(process.execPath, [limit, script], { encoding: "utf8" }));
  });
  for (const { errors } of outcomes) {
    assert(errors.length > 0);
    for (const error of errors) assert.match(error, /^(Range)?Error: .*memory/);
  }
  assert.deepEqual(outcomes[0].tables, []);
  const { tables, score } = outcomes.at(-1);
  assert.deepEqual([tables[0], score], [16 << 20, 2]);
});
