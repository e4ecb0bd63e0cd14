import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, init } from "connect4-toolkit";

test("the module is loaded first, and a failure can be tried again", async () => {
  assert.throws(() => new Game(), /await init\(\) first/);
  await assert.rejects(init("no-such.wasm"), /could not load the WebAssembly module from no-such/);
  await assert.rejects(init(new Uint8Array(8)), /could not start the WebAssembly module/);
  await Promise.all([init(), init()]);
  assert.equal(String(new Game()), "start");
});

test("a game is played to its end and taken back", () => {
  const game = new Game("121212");
  assert.deepEqual(game.play(0), { column: 0, row: 3 });
  assert.deepEqual([game.result, game.legalMoves], ["red", []]);
  assert.deepEqual(
    game.winningCells,
    [0, 1, 2, 3].map((row) => ({ column: 0, row })),
  );
  assert.throws(() => game.play(3), /over|ended/);
  assert.equal(game.undo(), 0);
  assert.deepEqual([game.result, game.toMove, game.at(0, 3)], [null, "red", null]);
  assert.equal(new Game().undo(), null);
});

test("an illegal move names its column from 0, and changes nothing", () => {
  const game = new Game("444444");
  assert.throws(() => game.play(3), /^Error: column 3 is full/);
  assert.throws(() => game.play(7), /^RangeError: column must be a whole number from 0 to 6/);
  assert.throws(() => game.play("3"), /^TypeError: column must be a number, not string/);
  assert.equal(String(game), "444444");
});

test("a copy is independent, and so is all that a game returns", () => {
  const game = new Game("44");
  new Game(game).play(0);
  game.moves.push(1);
  game.lastMove.row = 5;
  assert.deepEqual([game.moves, game.lastMove], [[3, 3], { column: 3, row: 1 }]);
});

test("a saved game opens", () => {
  const game = new Game("connect4 game 2\nsize 9x6c5\nstarter yellow\nmoves 559\n");
  assert.deepEqual([game.moves, game.connect, game.toMove], [[4, 4, 8], 5, "red"]);
});

test("a caption stays text, and marks are drawn or refused", () => {
  const game = new Game("44");
  const svg = game.toSvg({ caption: "<script>&" });
  assert(svg.includes("&lt;script&gt;&amp;") && !svg.includes("<script"));
  const mark = { type: "cell", side: "red", cell: { column: 0, row: 0 } };
  assert.notEqual(game.toSvg({ marks: [mark] }), game.toSvg());
  const offBoard = { ...mark, cell: { column: 0, row: 6 } };
  assert.throws(() => game.toSvg({ marks: [offBoard] }), /row must be .* from 0 to 5/);
});

test("a board in emoji reads back", () => {
  const text = new Game("121", { size: "4x4" }).toText({ style: "emoji" });
  assert.equal(text, "⚪⚪⚪⚪\n⚪⚪⚪⚪\n🔴⚪⚪⚪\n🔴🟡⚪⚪\n1️⃣2️⃣3️⃣4️⃣\nYellow to move");
  for (const position of ["44:y", "10x5:aj", "12x6c5:all", "1212121"]) {
    const game = new Game(position);
    assert.equal(new Game(game.toText({ style: "emoji" })).toText(), game.toText());
  }
});

test("errors have codes", () => {
  assert.throws(() => new Game("444444").play(3), { code: "illegal_move" });
  assert.throws(() => new Game("1212121").play(3), { code: "game_over" });
  assert.throws(() => new Game().play(7), { code: "out_of_range" });
  assert.throws(() => new Game().play("4"), { code: "invalid_argument" });
  assert.throws(() => new Game("", { toMove: "blue" }), { code: "invalid_argument" });
  assert.throws(() => new Game("[3, 3, 4]"), { code: "ambiguous_position" });
});
