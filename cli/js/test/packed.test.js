// The packed file as a user gets it: installed outside the checkout, under Node, TypeScript and Vite.

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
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
  const page = readFileSync(new URL("../../../docs/javascript.md", import.meta.url), "utf8");
  write("board.html", /```html\n(.*?)```/s.exec(page)[1]);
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

/** The manual's page, in which the computer answers each move. */
async function checkBoard(address) {
  const page = await browser.newPage();
  await page.goto(address);
  const board = page.locator("connect4-board");
  const discs = (count) =>
    board
      .locator(".placed")
      .nth(count - 1)
      .waitFor();
  await board.locator("[part~=score]", { hasText: "+2win" }).first().waitFor();
  assert.equal(await board.locator("[part~=score]").count(), 7);
  await board.getByRole("button", { name: /^Column 4/ }).click();
  await discs(7);
  await page.locator("connect4-board:not([readonly])").waitFor();
  // Keys are the page's own until the board has the focus.
  await page.keyboard.press("1");
  await board.getByRole("button", { name: /^Column 7/ }).press("7");
  await discs(9);
  assert.match(await board.evaluate((it) => it.position), /^445334.7.$/);

  await board.evaluate((it) => it.setAttribute("position", "<b>48</b>"));
  await board.getByRole("alert").waitFor();
  assert.equal(await board.locator("b").count(), 0);
  await board.evaluate((it) => (it.position = "9x7:5"));
  await board.getByRole("group", { name: "Board, 9 columns by 7 rows" }).waitFor();
  await page.close();
}

async function checkPages(server) {
  try {
    const [base] = server.resolvedUrls.local;
    const [scores, cancelled, missing] = (await textOf(base)).split("|");
    assert.deepEqual([scores, cancelled], [SCORES, "TimeoutError"]);
    assert.match(missing, /^could not load the opening book from missing.book: the server /);
    assert.equal(await textOf(`${base}worker.html`), SCORES);
    await checkBoard(`${base}board.html`);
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
    `import { Game, Pool, Solver, type Analysis, type Connect4Error, type Puzzle, type Side } from "connect4-toolkit";
     const solver = await Solver.create({ book: false });
     const analysis: Analysis = await solver.analyze([3], { onProgress: ({ best }) => best.length });
     const pool: Pool = await Pool.create({ workers: 2 });
     await pool.hint("4").catch((error: Connect4Error) => error.code === "closed");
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
  // Neither the DOM's types nor Node's.
  flags.push("--lib", "es2022");
  assert.equal(run(process.execPath, [tsc, ...flags, "typed.ts"]), "");
});

test("it runs under Vite's development server, in a page and in a worker", async () => {
  const server = await createServer({ root, logLevel: "warn", server: { port: 0 } });
  await checkPages(await server.listen());
});

test("it runs from Vite's build, in a folder of the host", async () => {
  const input = ["index.html", "worker.html", "board.html"].map((name) => join(root, name));
  const config = { root, base: "/folder/", logLevel: "warn", build: { rollupOptions: { input } } };
  await build(config);
  await checkPages(await preview({ ...config, preview: { port: 0 } }));
});

test("a bundle of the core has only the book that it names", async () => {
  const outDir = join(root, "core");
  await build({
    root,
    logLevel: "warn",
    build: { outDir, rollupOptions: { input: join(root, "worker.html") } },
  });
  const books = readdirSync(join(outDir, "assets")).filter((name) => name.endsWith(".book"));
  assert.match(books.join(), /^7x6-small-[^,]*$/);
});
