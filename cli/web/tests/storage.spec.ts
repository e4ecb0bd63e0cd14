import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { discs, expect, expectAccessible, playFriend, playMoves, test } from "./support";
import { entries, fillStorage, fixture, pastGames, seedStorage } from "./support/storage";

const notices = (page: Page) => page.getByRole("region", { name: "Notices" });

test("what version 1 stored opens whole @both", async ({ page }) => {
  await seedStorage(page, fixture("storage-1"));
  await page.goto("./");
  await expect(page.getByRole("button", { name: "Theme: dark" })).toBeVisible();
  await expect(discs(page)).toHaveCount(4);
  await expect(page.getByText("Get five in a row")).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["3", "1", "2"]);

  const games = await pastGames(page);
  await expect(games).toContainText(["In play · 5 discs, 9x6c5, 1 variation", "You won against"]);
  await expectAccessible(page);
  await games.last().getByRole("button", { name: "Delete" }).click();
  await expect(games).toHaveCount(1);
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await games.last().getByRole("button", { name: "Play" }).click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "You have won!" })).toBeVisible();
  await expect(await pastGames(page)).toHaveCount(2);
  await expect(notices(page)).toBeEmpty();
});

test("a game, its score and the theme outlast the tab", async ({ page, context }) => {
  await playFriend(page);
  await playMoves(page, "1212121");
  await page.getByRole("button", { name: "Rematch" }).click();
  await playMoves(page, "44");
  await page.getByRole("button", { name: "Theme: system" }).click();
  await page.close();

  const later = await context.newPage();
  await later.goto("./");
  await expect(discs(later)).toHaveCount(2);
  await expect(later.getByRole("definition")).toHaveText(["1", "0", "0"]);
  await expect(later.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(await pastGames(later)).toContainText(["Yellow to move", "Red has won"]);
});

test("two tabs that play one game lose neither version", async ({ page, context }) => {
  await playFriend(page);
  await playMoves(page, "4");
  const other = await context.newPage();
  await other.goto("./");
  await playMoves(other, "5");
  await notices(page).getByRole("button", { name: "Catch up" }).click();
  await expect(discs(page)).toHaveCount(2);

  await playMoves(page, "66");
  await expect(notices(other)).toContainText("gone on in another tab");
  await playMoves(other, "1");
  await expect(notices(other)).toContainText("Both versions are kept");
  await page.reload();
  await expect(discs(page)).toHaveCount(4);
  await expect(await pastGames(page)).toContainText(["3 discs", "4 discs"]);
});

test("a takeback outlasts a reload", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("radio", { name: "Friend" }).check();
  await page.getByLabel("Columns", { exact: true }).fill("9");
  await page.getByLabel("In a row", { exact: true }).fill("5");
  await page.getByRole("button", { name: "Start game" }).click();
  await playMoves(page, "1122339");
  await page.keyboard.press("u");
  await page.reload();
  await playMoves(page, "445");
  await expect(await pastGames(page)).toContainText(["Red has won"]);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  const saved = await readFile(await (await download).path(), "utf8");
  expect(saved).toContain("moves 112233445\nvariation 1122339\n");
});

test("each game is reopened with the score that its series has reached", async ({ page }) => {
  const reopen = async (text: string, score: string[]): Promise<void> => {
    const game = (await pastGames(page)).filter({ hasText: text });
    await game.getByRole("button", { name: "Play" }).click();
    await expect(page.getByRole("definition")).toHaveText(score);
  };
  await seedStorage(page, fixture("storage-1"));
  await page.goto("./");
  await reopen("You won against", ["1", "0", "0"]);
  // The players are those of the other stored game, and their score begins again.
  await playFriend(page);
  await playMoves(page, "1212121");
  await page.getByRole("button", { name: "Rematch" }).click();
  await playMoves(page, "343434773");
  await page.getByRole("button", { name: "Rematch" }).click();

  await reopen("9x6c5", ["3", "1", "2"]);
  await reopen("You won against", ["1", "0", "0"]);
  await page.reload();
  await reopen("Red has won", ["1", "0", "1"]);
  await page.keyboard.press("u");
  await playMoves(page, "1");
  await expect(page.getByRole("heading", { name: "Red has won" })).toBeVisible();
  await expect(page.getByRole("definition")).toHaveText(["1", "0", "1"]);
});

test("a tab cannot delete the game that another is playing", async ({ page, context }) => {
  await playFriend(page);
  await playMoves(page, "445");
  const other = await context.newPage();
  await playFriend(other);
  const games = await pastGames(other);
  await games.getByRole("button", { name: "Delete" }).click();
  await expect(other.getByRole("dialog")).toContainText("in play in another tab, so it stays");
  await expect(games).toContainText(["3 discs"]);

  // A tab that is away, as when a phone has put it to sleep, hears nothing until it is back.
  await page.goto("about:blank");
  await games.getByRole("button", { name: "Delete" }).click();
  await expect(other.getByRole("dialog")).toContainText("Deleted: 1.");
  await page.goBack();
  await expect(discs(page)).toHaveCount(3);
  await expect(games).toContainText(["3 discs"]);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(await pastGames(page)).toHaveCount(0);
});

test("a link does not replace an unsaved analysis", async ({ page, context }) => {
  await page.goto("./#/analyse");
  await playMoves(page, "445");
  await page.close();
  const linked = await context.newPage();
  await linked.goto("./#/analyse?moves=44533");
  await linked.getByRole("button", { name: "Back" }).click();
  await expect(linked).toHaveURL(/shown=4/);
  await linked.getByRole("navigation").getByRole("link", { name: "Analyse" }).click();
  await expect(linked).toHaveURL(/moves=445$/);

  await linked.goto("./#/analyse?moves=12");
  await expect(discs(linked)).toHaveCount(2);
  await playMoves(linked, "1");
  await expect(notices(linked)).toContainText("Your earlier analysis is kept");
  await expect(await pastGames(linked)).toContainText(["3 discs"]);
});

test("two tabs that analyse by turns keep one copy of each", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("./#/analyse?v=1");
  for (const [tab, moves, last] of [
    [page, "1", "1"],
    [other, "77", "77"],
    [page, "23", "123"],
    [other, "66", "7766"],
    [page, "45", "12345"],
  ] as const) {
    await playMoves(tab, moves);
    // A tab hears of the other's change a moment later.
    for (const one of [page, other]) {
      await expect.poll(async () => (await entries(one))["connect4:analysis"]).toContain(last);
    }
  }
  await page.keyboard.press("Delete");
  await notices(page).getByRole("button", { name: "Undo" }).click();
  await expect(discs(page)).toHaveCount(5);
  const games = await pastGames(page);
  await expect(games).toContainText(["4 discs", "3 discs"]);
  await expect(games).toHaveCount(2);
  expect((await entries(page))["connect4:analysis"]).toContain("12345");
});

test("a full store is said, and takes the game once there is room", async ({ page }) => {
  await seedStorage(page, fixture("storage-1"));
  await fillStorage(page);
  await page.goto("./");
  await playMoves(page, "123");
  await expect(notices(page)).toContainText("storage is full");
  await page.reload();
  await expect(discs(page)).toHaveCount(7);

  await notices(page).getByRole("button", { name: "Past games" }).click();
  await page.getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("button", { name: "Delete" })).toHaveCount(0);
  expect((await entries(page))["connect4:game:m2"]).toContain("5546123");
});

test("with a blocked store a game outlasts a reload, and can be downloaded", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    }),
  );
  await playFriend(page);
  await playMoves(page, "445");
  await expect(notices(page)).toContainText("blocks storage");
  await page.getByRole("link", { name: "Lessons" }).click();
  await expect(page).toHaveTitle(/Lessons/);
  await page.reload();
  await notices(page).getByRole("button", { name: "Past games" }).click();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain("moves 445\n");
});

test("damaged and newer entries are said, and never written over", async ({ page }) => {
  const stored = fixture("storage-1");
  const game = stored["connect4:game:m1"];
  const bad = {
    "connect4:settings": '{"version":2,"theme":"sepia"}',
    "connect4:game:m2": '{"version":1,"saved":"connect4 ga',
    "connect4:game:m3": JSON.stringify({ ...game, version: 2 }),
    "connect4:game:m4": JSON.stringify({ ...game, saved: "connect4 game 4\n" }),
  };
  await seedStorage(page, { ...stored, ...bad });
  await page.goto("./");
  await expect(notices(page)).toContainText("Your settings could not be read: a newer version");
  await expect(notices(page)).toContainText("The game in play could not be read");
  await page.getByRole("button", { name: "Theme: system" }).click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await playMoves(page, "4");

  const games = await pastGames(page);
  await expect(games).toHaveCount(5);
  for (const text of ["You won", "is damaged", "a newer version", "It has version 4"]) {
    await expect(games.filter({ hasText: text })).toHaveCount(1);
  }
  expect(await entries(page)).toMatchObject(bad);
});

test("damaged settings are set aside, and said once", async ({ page }) => {
  await seedStorage(page, { "connect4:settings": "null" });
  await page.goto("./");
  await expect(notices(page)).toContainText("the stored entry is damaged");
  expect(Object.values(await entries(page))).toContain("null");
  await page.reload();
  await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
  await expect(notices(page)).toBeEmpty();
});
