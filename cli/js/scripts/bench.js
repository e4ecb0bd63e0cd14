// Times the package against the native command on the same positions, and checks that they agree.
//
// Usage: npm run bench -- [--native PROGRAM] [--analyze] [--book] [--size WxH] [--limit N] [--runs N] FILE...
// Each line of a file begins with a position.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Solver } from "connect4-toolkit";

const MEGABYTES = 32;

const { values: options, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    native: { type: "string", default: "connect4" },
    analyze: { type: "boolean", default: false },
    book: { type: "boolean", default: false },
    size: { type: "string", default: "7x6" },
    limit: { type: "string", default: "Infinity" },
    runs: { type: "string", default: "3" },
  },
});
if (files.length === 0) throw new Error("name at least one file of positions");
// npm runs a script in the package's folder, and says where it was called from.
process.chdir(process.env.INIT_CWD ?? ".");

/** @typedef {{ score: number | null, scores?: (number | null)[], nodes: number }} Answer */

for (const file of files) {
  const positions = readFileSync(resolve(file), "utf8").match(/^\w\S*/gm) ?? [];
  const sample = positions.slice(0, Number(options.limit));
  const runs = [];
  // The two take turns, so that a slow spell of the machine falls on both.
  for (let run = 0; run < Number(options.runs); run++) {
    const native = await timed(() => Promise.resolve(solveNatively(sample)));
    const wasm = await timed(() => solveInPackage(sample));
    assert.deepEqual(wasm.scores, native.scores);
    runs.push({ native, wasm, ratio: wasm.seconds / native.seconds });
  }
  const median = runs.sort((a, b) => a.ratio - b.ratio)[Math.floor(runs.length / 2)];
  assert(median, "--runs must be at least 1");
  console.log(
    `${basename(file)}: ${String(sample.length)} positions; native ${median.native.summary}; ` +
      `WebAssembly ${median.wasm.summary}; ratio ${median.ratio.toFixed(2)}`,
  );
}

/** @param {() => Promise<Answer[]>} solve */
async function timed(solve) {
  const start = performance.now();
  const answers = await solve();
  const seconds = (performance.now() - start) / 1000;
  const nodes = answers.reduce((sum, answer) => sum + answer.nodes, 0);
  const summary = `${seconds.toFixed(2)} s, ${(nodes / 1e6).toFixed(1)} million nodes`;
  return { seconds, summary, scores: answers.map(({ score, scores }) => scores ?? score) };
}

/** @param {string[]} positions */
function solveNatively(positions) {
  const flags = [
    "--json",
    "--threads=1",
    `--memory=${String(MEGABYTES)}M`,
    `--size=${options.size}`,
  ];
  if (!options.book) flags.push("--no-book");
  const output = execFileSync(options.native, [options.analyze ? "analyze" : "solve", ...flags], {
    input: positions.join("\n"),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  /** @type {unknown} */
  const answers = JSON.parse(`[${output.trim().replaceAll("\n", ",")}]`);
  return /** @type {Answer[]} */ (answers);
}

/** @param {string[]} positions */
async function solveInPackage(positions) {
  const solver = await Solver.create({
    memory: MEGABYTES << 20,
    book: options.book ? undefined : false,
  });
  const answers = [];
  for (const position of positions) {
    const method = options.analyze ? "analyze" : "solve";
    answers.push(await solver[method](position, { size: options.size }));
  }
  solver.close();
  return answers;
}
