// The pool of workers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { Game, Pool, Solver } from "../dist/index.js";

const ENDLESS = ["", { size: "9x7" }];
const [pool, solver] = await Promise.all([Pool.create({ workers: 2 }), Solver.create()]);
after(() => pool.close());

test("it answers as a solver does", async () => {
  const ask = async (asked) => {
    const puzzles = [];
    for await (const { position } of asked.puzzles({ count: 2, seed: 1 })) puzzles.push(position);
    return Promise.all([
      asked.score("44533"),
      asked.analyze(new Game("4455")).then(({ scores }) => scores),
      asked.bestMove("44", { level: 3, seed: 1 }),
      asked.hint("4455"),
      asked.review("4455637"),
      asked.estimate("9x7:55", { nodes: 500, proofs: false }),
      puzzles,
    ]);
  };
  assert.deepEqual(await ask(pool), await ask(solver));
});

test("a hint overtakes searches that never end, and the queue goes on when they are cancelled", async () => {
  const controller = new AbortController();
  const options = { ...ENDLESS[1], signal: controller.signal };
  const endless = Array.from({ length: 5 }, () =>
    pool.solve("", options).catch(({ name }) => name),
  );
  let queued;
  const last = pool.score("44533").then((score) => (queued = score));
  assert.equal((await pool.hint("4455")).column, 2);
  assert.equal(queued, undefined);
  controller.abort();
  assert.deepEqual(await Promise.all(endless), Array(5).fill("AbortError"));
  assert.equal(await last, 2);
});

test("progress is heard, and a listener's error ends its call alone", async () => {
  const onProgress = ({ bounds }) => {
    throw new Error(`bounds of ${bounds.length}`);
  };
  await assert.rejects(pool.solve("", { ...ENDLESS[1], onProgress }), /bounds of 2/);
  assert.equal(await pool.score("4"), -1);
});

test("errors keep their class and their code", async () => {
  const unknown = { name: "TypeError", code: "invalid_argument", message: /a strategy is one of/ };
  await assert.rejects(pool.bestMove("", { strategy: "best" }), unknown);
  await assert.rejects(pool.score("48"), { name: "ReadError", code: "invalid_position" });
  await assert.rejects(Pool.create({ book: new Uint8Array(9) }), { code: "invalid_book" });
  await assert.rejects(Pool.create({ workers: 0 }), { name: "RangeError", code: "out_of_range" });
});

test("closing rejects what runs, what waits and what comes later", async () => {
  const own = await Pool.create({ workers: 1, book: false });
  const calls = [own.solve(...ENDLESS), own.solve(...ENDLESS)];
  own.close();
  const codes = [...calls, own.hint("4")].map((call) => call.catch(({ code }) => code));
  assert.deepEqual(await Promise.all(codes), ["closed", "closed", "closed"]);
});

test("a pool that is left open lets Node end, but not before its answer", () => {
  const program = `import { Pool } from "${new URL("../dist/index.js", import.meta.url)}";
    (await Pool.create()).score("44533").then(console.log);`;
  const flags = ["--input-type=module", "--eval", program];
  assert.equal(execFileSync(process.execPath, flags, { encoding: "utf8", timeout: 60_000 }), "2\n");
});
