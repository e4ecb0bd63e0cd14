import type { Page } from "@playwright/test";
import { discs, expect, expectAccessible, playMoves, test } from "./support";
import { fixture, seedStorage } from "./support/storage";

const headline = (page: Page) => page.locator(".headline");
const coach = (page: Page) => page.getByRole("region", { name: "Coach" });

test("a missed move of the repertoire is told, and comes back @both", async ({ page }) => {
  await page.clock.install();
  await page.goto("./#/lessons");
  await page.getByRole("link", { name: /^Openings/ }).click();
  await expect(headline(page)).toContainText("0 due");
  await playMoves(page, "3");
  await expect(coach(page)).toContainText("Column 3 leads to a draw.");
  await expect(discs(page)).toHaveCount(0);
  await expectAccessible(page);
  await playMoves(page, "4");
  await expect(discs(page)).toHaveCount(2);

  await page.clock.fastForward("01:00:00");
  await page.reload();
  await expect(headline(page)).toContainText(/^.*1 of \d+ positions seen, and 1 due/);
});

test("the explorer gives each move's result, and its wrong replies @both", async ({ page }) => {
  await page.goto("./#/openings?side=red&moves=");
  await expect(page.getByRole("row", { name: /^4/ })).toContainText(/win\s*0\s*Play this/);
  await expect(page.getByRole("row", { name: /^3/ })).toContainText("draw");
  await expectAccessible(page);
  await playMoves(page, "4");
  await expect(page.getByRole("row", { name: /^4/ })).toContainText(/loss\s*6\s*About \d+%/);
  await page.goto("./#/openings?moves=48");
  await expect(page.getByRole("alert")).toContainText("8");
});

test("stored progress gives ratings, and a mistake leads to practice @both", async ({ page }) => {
  await seedStorage(page, fixture("progress-1"));
  await page.goto("./");
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByRole("region", { name: "Games" })).toContainText("After 3 rated games");
  await expect(page.getByRole("region", { name: "Puzzles" })).toContainText("After 1 puzzle.");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Practise" }).first().click();
  await expect(headline(page)).toContainText("Defence");
});

test("a game without help is rated, and the adaptive opponent follows", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("radio", { name: "Adaptive" }).check();
  await page.getByRole("button", { name: "Start game" }).click();
  const opponent = page.getByRole("region", { name: "Score" }).getByText(/Rated \d+/);
  const before = await opponent.textContent();
  const over = page.getByRole("button", { name: "Rematch" });
  for (let turn = 0; !(await over.isVisible()); turn++) {
    await page.keyboard.press("1726354"[Math.floor(turn / 2) % 7]!);
    await expect(headline(page)).toContainText(/Your move|won|lost|draw/i);
  }
  await expect(headline(page)).toContainText("Your rating is now");
  await over.click();
  await expect(opponent).not.toHaveText(before!);
  await page.goto("./#/progress");
  await expect(page.getByRole("region", { name: "Games" })).toContainText("After 1 rated game");
});

test("the puzzle of the day is the one that the native build makes", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-01-01T12:00:00Z"));
  await page.goto("./#/puzzles?daily");
  await expect(page).toHaveURL(/moves=44535455474324233256$/);
  await expect(headline(page)).toContainText(/Rated \d+/);
});
