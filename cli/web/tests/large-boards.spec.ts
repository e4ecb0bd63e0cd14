import type { Page } from "@playwright/test";
import { column, discs, expect, expectAccessible, playMoves, test } from "./support";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const headline = (page: Page) => page.locator(".headline");

async function newGame(page: Page, ...choices: string[]) {
  await page.goto("./");
  await button(page, "New game").click();
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
  await expectAccessible(page);
  await button(page, "Start game").click();
}

test("each column has an estimate, which never looks like a proof @both", async ({ page }) => {
  await page.goto("./#/analyse?size=9x9&moves=55");
  await expect(headline(page)).toContainText(/An estimated \d+% for Red/);
  await expect(page.locator(".column-label b:visible")).toHaveText(Array(9).fill(/^~\d+%?$/));
  await expect(page.locator(".column-label").first()).toHaveCSS("border-style", "dotted");
  await expect(page.getByRole("toolbar", { name: "Expected line" })).toBeVisible();
  await expect(button(page, "Guess")).toBeEnabled();

  await playMoves(page, "445");
  await expect(column(page, 1)).toHaveAccessibleDescription(/^Red wins in 2 moves/);
  await expectAccessible(page);
});

test("a review has a whole graph, and a try at its better column is answered", async ({ page }) => {
  await page.goto("./#/review?size=9x7&moves=4455637&move=4");
  await expect(page.locator(".review-bar[data-estimated]")).toHaveCount(3);
  await expect(page.locator('.review-bar[data-state="red"]:not([data-estimated])')).toHaveCount(4);
  await expect(page.getByRole("row", { name: /^Accuracy/ })).toContainText(/~\d\d?%\s*~\d\d?%/);
  await expect(page.getByText(/^By the estimate, the chances swung at/)).toBeVisible();
  await expectAccessible(page);

  await button(page, "Try again").click();
  await column(page, 6).click();
  await expect(page.getByRole("region", { name: "Coach" })).toContainText(/estimate/);
});

test("under the pie rule the computer takes a winning first move", async ({ page }) => {
  await newGame(page, "Pie rule");
  await expect(headline(page)).toContainText("Place 1 opening disc");
  await expect(button(page, "Hint")).toBeDisabled();
  await playMoves(page, "4");
  await expect(headline(page)).toContainText("you now play Yellow");
  await page.reload();
  await playMoves(page, "4");
  await expect(discs(page)).toHaveCount(3);
});

test("the computer opens five in a row with three discs, and a person swaps @both", async ({
  page,
}) => {
  await newGame(page, "Yellow", "Swap opening", "Five");
  await expect(headline(page)).toContainText("Choose your colour");
  await expect(discs(page)).toHaveCount(15);
  await expectAccessible(page);
  await button(page, "Swap").click();
  await expect(discs(page)).toHaveCount(16);
  await expect(headline(page)).toContainText("Your move");
  await expect(button(page, "Undo")).toBeDisabled();
});
