import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { discs, expect, expectAccessible, playFriend, playMoves, test } from "./support";

/** A file that the tests of the terminal game open. */
const terminalsGame = (name: string) =>
  readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url), "utf8");

async function downloaded(page: Page, name: string) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name }).click();
  return readFileSync(await (await download).path());
}

test("the link, the position and the pictures are of the board @both", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("./?from=chat#/analyse?moves=445331&variation=41&shown=5");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByLabel("Position", { exact: true })).toHaveValue("44533");
  await expect(page.getByRole("img", { name: "The picture" })).toBeVisible();
  await expectAccessible(page);
  expect(String(await downloaded(page, "SVG"))).toContain("1: empty. 2: empty. 3: yellow, red.");
  const png = await downloaded(page, "PNG");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1112]);

  await page.getByRole("button", { name: "Copy the link" }).click();
  await expect(page.getByRole("dialog")).toContainText("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/some\/folder\/#\/analyse\?v=1&moves=445331&variation=41&shown=5$/);
});

test("the site and the terminal open each other's saved games", async ({ page }) => {
  const saved = terminalsGame("game-v2.c4");
  await page.goto("./#/analyse");
  await page.getByRole("button", { name: "Open" }).click();
  await page.getByLabel("Moves, a board").fill(saved);
  await page.keyboard.press("Control+Enter");
  await expect(discs(page)).toHaveCount(6);
  await page.reload();
  await page.getByRole("button", { name: "Share" }).click();
  // On the analysis board a person moves for both sides.
  const expected = saved.replace("greedy", "human").replace("game 2", "game 3");
  expect(String(await downloaded(page, "Saved game"))).toBe(expected);
});

test("a bad link says why, and costs no game", async ({ page }) => {
  await playFriend(page);
  await playMoves(page, "445");
  await page.getByRole("main").getByRole("link", { name: "Analyse" }).click();
  await expect(page).toHaveURL(/#\/analyse\?v=1&moves=445$/);
  await playMoves(page, "3");
  for (const [query, cause] of [
    ["v=1&moves=4444444", "move 7: column 4 is full"],
    ["v=2&g=AAEC", "a newer version of this site made it"],
    ["<b>=%E0%A4", "“<b>” is no part of a game's address"],
  ]) {
    await page.goto(`./#/analyse?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause!);
  }
  await page.reload();
  await page.getByRole("link", { name: "Go to the analysis board" }).click();
  await expect(discs(page)).toHaveCount(4);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await expect(discs(page)).toHaveCount(3);
});
