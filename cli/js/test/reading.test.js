import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init, read, readAll, ReadError } from "connect4-toolkit";
import { randomBelow } from "./support/minimax.js";

await init();

const ROWS = ["0000000", "0000000", "0000000", "0000000", "0012000", "0021100"];
const matrix = ROWS.map((row) => [...row].map(Number));
const discs = (game) => matrix.map((cells, y) => cells.map((_, x) => game.at(x, y)));

test("every form gives the same board", () => {
  const forms = [
    "ddecc",
    "\ufeff44533\r\n",
    "1. d1 d2 2. e1 c1 3. c2",
    "https://connect4.gamesolver.org/?pos=44533",
    "who;moves\r\nAnn;44533\r\n",
    ROWS.join("\n").replaceAll("0", "⚪").replaceAll("1", "🔴").replaceAll("2", "🟡"),
    [3, 3, 4, 2, 2],
    Uint8Array.of(3, 3, 4, 2, 2),
    matrix,
    matrix.map((row) => Int8Array.from(row)),
    matrix.flat(),
    Float32Array.from(matrix.flat(), (cell) => [0, 1, -1][cell]),
    ROWS,
    { board: matrix.flat(), mark: 2 },
    { moves: "44533" },
  ];
  const expected = discs(new Game("44533"));
  for (const form of forms) {
    const { game, notes } = read(form);
    assert.deepEqual([discs(game), game.toMove, notes], [expected, "yellow", []], String(form));
  }
});

test("plain digits are read as the full reader reads them", () => {
  const random = randomBelow(3);
  const attempt = (text, size) => {
    try {
      return read(text, { size });
    } catch (error) {
      return error.message;
    }
  };
  for (const size of [undefined, "4x4", "9x6c5", "4x31c4", "12x5"]) {
    for (let count = 0; count < 300; count++) {
      const columns = 2 + random(8);
      const digits = Array.from({ length: 1 + random(30) }, () => 1 + random(columns)).join("");
      const [quick, full] = [digits, `${digits}\n`].map((text) => attempt(text, size));
      assert.equal(JSON.stringify(quick), JSON.stringify(full));
    }
  }
});

test("each number of an array is one column, from 0", () => {
  assert.deepEqual(read([11], { size: "12x5" }).game.moves, [11]);
  assert.deepEqual(read([1, 1], { size: "12x5" }).game.moves, [1, 1]);
  assert.deepEqual(read([4, 7], { zeroBased: false }).game.moves, [3, 6]);
  for (const moves of [[33], [11, 2], [44533], [3, 12]])
    assert.throws(() => read(moves), ReadError);
  assert.throws(() => read([4, 7]), { name: "ReadError", remedies: [{ zeroBased: false }] });
  assert.throws(() => read([3.5]), /a move must be a whole number from 0 up, not 3.5/);
});

test("numbered moves in an object draw a note, which each remedy settles", () => {
  const input = { moves: [3, 3] };
  const { game, notes } = read(input);
  assert.equal(String(game), "33");
  const settled = notes[0].remedies.map((remedy) => read(input, remedy));
  assert.deepEqual(
    settled.map(({ game, notes }) => `${game} ${notes.length}`),
    ["44 0", "33 0"],
  );
});

test("a note goes to onNote, or else to the console", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  const notes = [];
  new Game({ moves: [3, 3] }, { onNote: (note) => notes.push(note) });
  assert.deepEqual([notes.length, warn.mock.callCount()], [1, 0]);
  new Game({ moves: [3, 3] });
  assert.match(warn.mock.calls[0].arguments[0], /from 1; to settle it, pass {zeroBased: true} or/);
});

test("a refusal has its line and remedies that work", () => {
  assert.throws(() => read("4\n5"), { line: 2, remedies: [{ oneGame: true }] });
  assert.equal(String(read("4\n5", { oneGame: true }).game), "45");
  assert.throws(() => read("48"), /there is no column 8.*the option size/);
  assert.throws(() => read("4", { size: "9x6c5", connect: 4 }), /size and connect disagree/);
  assert.throws(() => read("4", { format: "pgn" }), /format must be one of moves, /);
});

test("a long text is read whole, past a refusal and across characters of several bytes", () => {
  const lines = Array.from({ length: 6000 }, (_, index) => (index === 9 ? "48" : "445 # 🔴🟡🔴"));
  const readings = [...readAll(lines.join("\n"))];
  assert.equal(readings.filter(({ game }) => String(game) === "445").length, 5999);
  assert.deepEqual([readings[9].name, readings[9].line], ["ReadError", 10]);
});

test("input past a limit is refused", () => {
  assert.throws(() => read("4".repeat(10_000_001)), /longer than 10000000 characters/);
  assert.throws(() => read("[".repeat(100_000)), ReadError);
  for (const input of [new Array(2 ** 31), [new Array(2 ** 31)], new Uint8Array(100_001)]) {
    assert.throws(() => read(input), /at most 100000 values/);
  }
});
