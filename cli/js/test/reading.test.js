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
  assert.throws(() => read([3.5]), ReadError);
});

test("a list counts from 0 inside an object too", () => {
  for (const moves of [[3, 3], Uint8Array.of(3, 3), BigInt64Array.of(3n, 3n)]) {
    const { game, notes } = read({ moves, winner: undefined, at: new Date(0) });
    assert.deepEqual([String(game), notes], ["44", []]);
  }
});

test("a list in text that is legal from 0 and from 1 is refused, with a remedy for each", () => {
  for (const text of ["[3,3,4,2,2]", '{"moves":[3,3,4,2,2]}', 'moves\n"[3, 3, 4, 2, 2]"\n']) {
    const [{ message, remedies }] = readAll(text);
    assert.match(message, /33422.*44533.*pass {zeroBased: false} or {zeroBased: true}$/);
    assert.deepEqual(
      remedies.map((remedy) => String(read(text, remedy).game)),
      ["33422", "44533"],
    );
  }
});

test("a key that is not known changes nothing", () => {
  const extra = { wins_in_a_row: 5, current_round: 2, active_users: 2, max_rows: 9 };
  for (const input of [{ moves: "44533" }, { board: matrix }]) {
    assert.deepEqual(read({ ...extra, ...input }).game.toJSON(), read(input).game.toJSON());
  }
});

test("a board from a chat keeps every row, and our link reads in a sentence", () => {
  const rows = ROWS.map((row) => row.replace(/./g, (cell) => ["⚪", "🔴", "🟡"][cell]));
  const picture = rows.join("\n");
  for (const text of [
    `Ann: ${picture}`,
    `${picture} 21:41`,
    `[21:40] Ann: ${picture} 21:41`,
    rows.map((row) => `> ${row}`).join("\n"),
    "Ann: who wins https://example.org/c4/#/analyse?v=1&moves=44533, do you think?",
  ]) {
    const { game } = read(text);
    assert.deepEqual([game.height, discs(game)], [6, discs(new Game("44533"))], text);
  }
});

test("a note goes to onNote, or else to the console", (context) => {
  const warn = context.mock.method(console, "warn", () => {});
  const evenCounts = [...ROWS.slice(0, 4), "0002000", "0001000"];
  const notes = [];
  new Game(evenCounts, { onNote: (note) => notes.push(note) });
  assert.deepEqual([notes[0].remedies, warn.mock.callCount()], [[{ toMove: "yellow" }], 0]);
  new Game(evenCounts);
  assert.match(warn.mock.calls[0].arguments[0], /counts are equal.* pass {toMove: "yellow"}$/);
});

test("a refusal has its line and remedies that work", () => {
  assert.throws(() => read("4\n5"), { line: 2, remedies: [{ oneGame: true }] });
  assert.equal(String(read("4\n5", { oneGame: true }).game), "45");
  assert.throws(() => read("48"), /there is no column 8.*the option size/);
  assert.throws(() => read("4", { size: "9x6c5", connect: 4 }), /lines of 5, and lines of 4/);
  assert.throws(() => read("4", { format: "pgn" }), /`pgn`, expected one of `moves`, /);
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
