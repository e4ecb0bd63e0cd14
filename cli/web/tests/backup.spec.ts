import { readFile, writeFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { discs, expect, expectAccessible, playMoves, test } from "./support";
import { entries, fillStorage, fixture, pastGames, seedStorage } from "./support/storage";

const backup = fixture("backup-1");
const held = backup.entries as Record<string, object>;
const text = JSON.stringify(backup, null, 2);
const withEntries = (more: object): string =>
  JSON.stringify({ ...backup, entries: { ...held, ...more } });
const status = (page: Page): Locator => page.getByRole("dialog").getByRole("status");

async function importFile(page: Page, content: string | Buffer, name = "mine.json"): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Import" }).click();
  const buffer = Buffer.from(content);
  await (await chooser).setFiles({ name, mimeType: "application/json", buffer });
}

async function exportFile(page: Page): Promise<string> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  await expect(status(page)).toContainText("Exported to connect4-");
  return readFile(await (await download).path(), "utf8");
}

test("a backup of version 1 opens whole, and is exported as it came @both", async ({ page }) => {
  await page.goto("./");
  const games = await pastGames(page);
  await importFile(page, text);
  await expect(status(page)).toHaveText("Imported the backup. Games added: 2.");
  await expect(games).toContainText(["In play · 5 discs", "You won against", "is damaged"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expectAccessible(page);
  expect(JSON.parse(await exportFile(page))).toEqual(backup);

  await page.keyboard.press("Escape");
  await expect(page.getByRole("definition")).toHaveText(["3", "1", "2"]);
  await page.getByRole("navigation").getByRole("link", { name: "Analyse" }).click();
  await expect(page).toHaveURL(/moves=4453&variation=41/);
});

test("a backup is read however it was saved again, and adds nothing twice", async ({ page }) => {
  const sorted = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  await page.goto("./");
  await pastGames(page);
  await importFile(page, `\ufeff${text.replaceAll("\n", "\r\n")}`);
  await expect(status(page)).toContainText("Games added: 2.");
  for (const copy of [
    JSON.stringify(backup),
    `\n${JSON.stringify(backup, sorted, "\t")}\n\n`,
    Buffer.from(`\ufeff${text}`, "utf16le"),
  ]) {
    expect(JSON.parse(await exportFile(page))).toEqual(backup);
    await importFile(page, copy, "backup.txt");
    await expect(status(page)).toContainText("Games added: 0.");
  }
  expect(JSON.parse(await exportFile(page))).toEqual(backup);
});

test("an import adds to what is there, and loses none of it", async ({ page }) => {
  const game = (moves: string): object => ({
    ...held["game:m1"],
    saved: `connect4 game 1\nsize 7x6\nstarter red\nred human\nyellow human\nmoves ${moves}\n`,
  });
  const attempt = { address: "v=1&moves=112233", moves: [3], aided: true, solved: true };
  const counts = { solved: 1, unaided: 0, streak: 0, bestStreak: 0, themes: { defence: 1 } };
  const ours = {
    "connect4:settings": '{"version":1,"theme":"light","solver":true}',
    "connect4:playing": '{"version":1,"game":"game:m1"}',
    "connect4:analysis": JSON.stringify(game("777")),
    "connect4:game:m1": JSON.stringify(game("33")),
    "connect4:game:m3": JSON.stringify(game("555555")),
  };
  await seedStorage(page, {
    ...ours,
    "connect4:lessons": { version: 1, finished: ["threats"] },
    "connect4:puzzles": { ...held.puzzles, ...counts, attempts: [attempt] },
  });
  await page.goto("./");
  const games = await pastGames(page);
  // The game that was here has gone further than its copy in the backup.
  const file = withEntries({ "game:m3": game("555"), "game:m4": "torn" });
  await importFile(page, file);
  await expect(status(page)).toContainText("Games added: 2.");
  await expect(discs(page)).toHaveCount(2);
  for (const kept of ["In play · 2", "6 discs", "You won", "9x6c5", "4 discs, 1 var", "damaged"]) {
    await expect(games.filter({ hasText: kept })).toHaveCount(1);
  }
  await expect(games).toHaveCount(6);

  const merged = await exportFile(page);
  expect((JSON.parse(merged) as typeof backup).entries).toMatchObject({
    settings: { theme: "light", solver: true },
    analysis: { saved: expect.stringContaining("moves 777") },
    lessons: { finished: ["threats", "odd-threats"] },
    puzzles: { solved: 13, bestStreak: 4, attempts: [{}, {}, attempt] },
  });
  await importFile(page, file);
  await expect(status(page)).toContainText("Games added: 0.");
  expect(await exportFile(page)).toBe(merged);
});

test("a file that is refused is said with its cause, and changes nothing", async ({ page }) => {
  await page.goto("./");
  await playMoves(page, "4");
  await expect(discs(page)).toHaveCount(2);
  await pastGames(page);
  const before = await entries(page);
  const game = held["game:m1"];
  const saved = "connect4 game 1\nsize 7x6\nstarter red\nmoves 4";
  for (const [content, cause] of [
    ["", "is empty"],
    ["null", "is not a backup of this site"],
    [saved, "is one saved game"],
    ['{"version":1,"entries":{}}', "is not a backup of this site"],
    [text.slice(0, -30), "is damaged or cut short"],
    [JSON.stringify({ ...backup, version: 2 }), "was made by a newer version"],
    [JSON.stringify({ ...backup, version: "1" }), "is damaged: it has no valid version"],
    [withEntries({ "game:z": { ...game, version: 2 } }), "was made by a newer version"],
    [JSON.stringify({ ...backup, entries: [] }), "is damaged: it has no entries"],
    [withEntries({ "game:y": { ...game, saved: `${saved}9` } }), "is damaged: its entry “game:y”"],
    [withEntries({ "game:z": { ...game, tally: {} } }), "is damaged: its entry “game:z”"],
    [withEntries({ puzzles: { version: 1 } }), "is damaged: its entry “puzzles”"],
    [withEntries({ "<b>x</b>": {} }), "is damaged: its entry “<b>x</b>”"],
  ] as const) {
    await importFile(page, content, "<i>.json");
    await expect(status(page)).toContainText(`<i>.json ${cause}`);
  }
  const large = test.info().outputPath("large.json");
  await writeFile(large, text.padEnd(32e6 + 1));
  await page.getByRole("dialog").locator("input").setInputFiles(large);
  await expect(status(page)).toContainText("large.json is larger than 32 MB");
  await expectAccessible(page);
  expect(await entries(page)).toEqual(before);
});

test("a backup that does not fit leaves no part of itself", async ({ page }) => {
  await page.goto("./");
  await page.evaluate(() => localStorage.setItem("room", "x".repeat(300)));
  await fillStorage(page);
  await page.evaluate(() => localStorage.removeItem("room"));
  await pastGames(page);
  await importFile(page, text);
  await expect(status(page)).toContainText("does not fit in this browser's storage");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("connect4");
});

test("the browser is asked once to keep the store, when the user first adds to it", async ({
  page,
}) => {
  await page.addInitScript(() => {
    let count = 0;
    navigator.storage.persist = () => {
      document.documentElement.dataset.asked = String(++count);
      return Promise.resolve(false);
    };
  });
  await page.goto("./");
  await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
  await expect(page.locator("html")).not.toHaveAttribute("data-asked");
  await playMoves(page, "44");
  await expect(page.locator("html")).toHaveAttribute("data-asked", "1");
});
