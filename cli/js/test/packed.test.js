// The packed file as a user gets it: installed outside the checkout, under Node, TypeScript and Vite.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { build, createServer, preview } from "vite";
import { asTest, examples } from "./support/examples.js";

const SCORES = "-4 -2 2 2 -2 -2 -2";
const root = realpathSync(mkdtempSync(join(tmpdir(), "connect4-packed-")));
const write = (name, text) => writeFileSync(join(root, name), text);
const run = (program, args, cwd = root) => execFileSync(program, args, { cwd, encoding: "utf8" });
let packed;
let browser;

before(async () => {
  // The package has been built, and other tests are reading its files.
  const flags = ["pack", "--json", "--ignore-scripts", `--pack-destination=${root}`];
  [packed] = JSON.parse(run("npm", flags, fileURLToPath(new URL("..", import.meta.url))));
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", `./${packed.filename}`]);

  for (const { file, code } of examples("docs/javascript.md")) if (file) write(file, code);
  write("worker.html", '<script type="module" src="./main.js"></script>');
  write("index.html", '<script type="module" src="./page.js"></script>');
  write(
    "page.js",
    `import { Solver } from "connect4-toolkit";
     const solver = await Solver.create();
     const endless = solver.solve("", { size: "9x7", signal: AbortSignal.timeout(50) });
     const name = await endless.catch((error) => error.name);
     const missing = await Solver.create({ book: "missing.book" }).catch((error) => error.message);
     const { scores } = await solver.analyze("44533");
     document.body.textContent = [scores.join(" "), name, missing].join("|");`,
  );

  const find = "command -v chromium || command -v chromium-browser || command -v google-chrome";
  browser = await chromium.launch({
    executablePath: process.env.CONNECT4_CHROMIUM ?? execSync(find).toString().trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  rmSync(root, { recursive: true });
});

async function textOf(address) {
  const page = await browser.newPage();
  const failed = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(address);
  await Promise.race([
    failed,
    page.locator("body", { hasText: /\S/ }).waitFor({ timeout: 90_000 }),
  ]);
  const text = await page.textContent("body");
  await page.close();
  return text;
}

async function checkPages(server) {
  try {
    const [base] = server.resolvedUrls.local;
    const [scores, cancelled, missing] = (await textOf(base)).split("|");
    assert.deepEqual([scores, cancelled], [SCORES, "TimeoutError"]);
    assert.match(missing, /^could not load the opening book from missing.book: the server /);
    assert.equal(await textOf(`${base}worker.html`), SCORES);
  } finally {
    await server.close();
  }
}

test("it holds the module and the books, and nothing of the site", () => {
  const files = packed.files.map(({ path }) => path).filter((path) => !/^dist\/[^/]*$/.test(path));
  assert.deepEqual(files.sort(), [
    "LICENSE",
    "README.md",
    "package.json",
    "wasm/7x6-small.book",
    "wasm/7x6.book",
    "wasm/connect4.js",
    "wasm/connect4_bg.wasm",
  ]);
});

for (const page of ["cli/js/README.md", "docs/javascript.md"]) {
  test(`the examples of ${page} print what they say`, () => {
    write("example.js", asTest(page));
    assert.equal(run(process.execPath, ["example.js"]), "checked\n");
  });
}

test("it runs in a worker thread of Node", () => {
  write(
    "thread.js",
    `import { Worker, isMainThread } from "node:worker_threads";
     import { Solver } from "connect4-toolkit";
     if (isMainThread) new Worker(new URL(import.meta.url));
     else console.log((await (await Solver.create()).analyze("44533")).scores.join(" "));`,
  );
  assert.equal(run(process.execPath, ["thread.js"]), `${SCORES}\n`);
});

test("its types accept right calls and refuse wrong ones", () => {
  write(
    "typed.ts",
    `import { Game, Solver, type Analysis, type Puzzle, type Side } from "connect4-toolkit";
     const solver = await Solver.create({ book: false });
     const analysis: Analysis = await solver.analyze([3], { onProgress: ({ best }) => best.length });
     const scores: (number | null)[] = analysis.scores;
     const side: Side = new Game("44", { size: "9x7" }).toMove;
     for await (const puzzle of solver.puzzles({ difficulty: "easy" })) puzzle satisfies Puzzle;
     // @ts-expect-error
     await solver.analyze(44533);
     // @ts-expect-error
     await solver.score("4", { time: 1 });`,
  );
  const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  assert.equal(run(process.execPath, [tsc, ...flags, "typed.ts"]), "");
});

test("it runs under Vite's development server, in a page and in a worker", async () => {
  const server = await createServer({ root, logLevel: "warn", server: { port: 0 } });
  await checkPages(await server.listen());
});

test("it runs from Vite's build, in a folder of the host", async () => {
  const input = ["index.html", "worker.html"].map((name) => join(root, name));
  const config = { root, base: "/folder/", logLevel: "warn", build: { rollupOptions: { input } } };
  await build(config);
  await checkPages(await preview({ ...config, preview: { port: 0 } }));
});
