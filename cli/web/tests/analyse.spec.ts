import type { Page } from "@playwright/test";
import { column, discs, expect, expectAccessible, playMoves, test } from "./support";
import { fixture, seedStorage } from "./support/storage";

const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
const results = (page: Page) =>
  page.getByRole("list", { name: "What each column leads to" }).getByRole("listitem");
const cell = (page: Page, column: number, row: number) =>
  button(page, new RegExp(`^Column ${column}, row ${row}:`));
const expectQuery = (page: Page, query: string) =>
  expect(page).toHaveURL((url) => url.hash === `#/analyse?v=1${query}`);

test("each column's result is in words, and the best line can be followed @both", async ({
  page,
}) => {
  await page.goto("./#/analyse?moves=44533");
  await expect(results(page)).toHaveText([
    "Yellow wins in 18 moves best34",
    "Red wins in 17 moves2567",
    "Red wins in 15 moves1",
  ]);
  await expect(column(page, 3)).toHaveAccessibleDescription("Yellow wins in 18 moves. Best move.");
  const line = page.getByRole("toolbar", { name: "Best line" }).getByRole("button");
  await expect(line).toHaveCount(35, { timeout: 60_000 });
  await expectAccessible(page);

  await line.nth(2).focus();
  await expect(page.locator(".board .mark-move")).toHaveText(["1", "2", "3"]);
  await line.last().click();
  await expect(page.getByRole("heading", { name: "Yellow has won" })).toBeVisible();
  await button(page, "Back").click();
  await button(page, "Best").click();
  await expect(discs(page)).toHaveCount(40);
});

test("what is not proved looks and reads differently from a proof", async ({ page }) => {
  await page.goto("./#/analyse?size=10x9c5");
  const guess = page.locator('.column-label[data-kind="guess"]');
  await expect(guess).toHaveCSS("border-style", "dotted");
  await expect(page.locator('.column-label[data-kind="bound"]')).toHaveCount(9);
  await expect(results(page).filter({ hasText: "best guess" })).toContainText("Not solved");
  await expect(button(page, "Guess")).toBeEnabled();
  await expect(page.getByRole("toolbar", { name: "Best line" })).toHaveCount(0);

  await page.getByRole("switch", { name: "Solver" }).uncheck();
  await expect(guess).toHaveCount(0);
  await expect(page.getByText("Get five in a row")).toBeVisible();
});

test("variations are made, walked, promoted and deleted by keyboard", async ({ page }) => {
  await page.goto("./#/analyse");
  await playMoves(page, "445");
  await page.keyboard.press("ArrowLeft");
  await playMoves(page, "32");
  await expectQuery(page, "&moves=445&variation=4432&shown-variation=1");
  const current = page.locator('[aria-current="step"]');
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowDown");
  await expect(current).toHaveAccessibleName("Move 3: red, column 5");
  await page.getByRole("group", { name: "Variation 1" }).getByRole("button").last().click();
  await button(page, "Make this the main line").click();
  await page.keyboard.press("Delete");
  await expectQuery(page, "&moves=443&variation=445");
  await button(page, "Undo").click();
  await page.reload();
  await expect(current).toHaveAccessibleName("Move 4: yellow, column 2");
  await expect(page.getByRole("group", { name: "Variation 1" })).toHaveText("3.5");
});

test("back and forward lead from game to game, and the last one is remembered", async ({
  page,
}) => {
  await seedStorage(page, fixture("storage-1"));
  await page.goto("./#/analyse");
  await expectQuery(page, "&moves=4453&variation=41&shown=3");
  await playMoves(page, "31");
  await button(page, "New").click();
  await page.getByLabel("Columns", { exact: true }).fill("12");
  await page.getByLabel("In a row", { exact: true }).fill("13");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Start" })).toBeDisabled();
  await page.getByLabel("In a row", { exact: true }).fill("5");
  await page.keyboard.press("Enter");
  await column(page, 12).click();
  await expectQuery(page, "&size=12x6c5&moves=l");

  await page.goBack();
  await expect(discs(page)).toHaveCount(5);
  await page.goForward();
  await expect(discs(page)).toHaveCount(1);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.reload();
  await page.getByRole("navigation").getByRole("link", { name: "Analyse" }).click();
  await expectQuery(page, "&size=12x6c5&moves=l");
});

test("the editor explains an impossible position, and opens a possible one @both", async ({
  page,
}) => {
  await page.goto("./#/analyse?moves=4");
  await button(page, "Edit").click();
  const status = page.getByRole("main").getByRole("status");
  await cell(page, 1, 2).click();
  await expect(status).toContainText("The disc at column 1 row 2 is floating");
  await expect(button(page, "Analyse")).toBeDisabled();
  await expectAccessible(page);
  await cell(page, 1, 1).click();
  await expect(status).toContainText("3 red discs against 0 yellow");
  await page.getByRole("group", { name: "Place" }).getByLabel("Yellow").check();
  await cell(page, 1, 3).click();
  await cell(page, 1, 4).click();
  await cell(page, 1, 5).click();
  await expect(status).toContainText("No move order reaches this grid");
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "Mirror").click();
  await button(page, "Analyse").click();
  await expectQuery(page, "&grid=7/7/6y/6y/6r/3r2r:y");
  await page.goBack();
  await expect(discs(page)).toHaveCount(1);
});

test("a position is played on against the computer, and no game is lost", async ({ page }) => {
  await seedStorage(page, fixture("storage-1"));
  await page.goto("./#/analyse?moves=1212123&shown=6");
  await button(page, "Save").click();
  await button(page, "Review").click();
  await expect(page).toHaveURL(/#\/review\?v=1&moves=1212123/);
  await page.goBack();
  await button(page, "Play on").click();
  await page.getByRole("radio", { name: "Yellow" }).check();
  await page.getByRole("radio", { name: "Level 7" }).check();
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { name: "You have lost" })).toBeVisible();
  await button(page, "Past games").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText([
    "You lost against Level 7",
    "Yellow to move",
    "9x6c5",
    "You won",
  ]);
});
