import type { Page } from "@playwright/test";
import { column, discs, expect, expectAccessible, playFriend, playMoves, test } from "./support";

/** Red lets the win go at move 3, and Yellow allows a double threat at move 4. */
const GAME = "./#/review?moves=4455637";
/** Small enough to be solved at once without a book. Its first mistake is move 3. */
const SMALL_GAME = "./#/review?size=5x4&moves=33224";
/** The opening is judged only once the book has come. */
const WITH_BOOK = { timeout: 60_000 };

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const headline = (page: Page) => page.locator(".headline h2");
const coach = (page: Page) => page.getByRole("region", { name: "Coach" });
const spoken = (page: Page) => page.getByRole("log", { name: "Announcements" });

test("a review leads from the turning point through its line to a second try @both", async ({
  page,
}) => {
  await page.goto(GAME);
  await expect(page.getByRole("progressbar")).toBeHidden(WITH_BOOK);
  await expect(page.getByRole("row", { name: /^Accuracy/ })).toContainText(/75%\s*17%/, WITH_BOOK);
  await expect(page.getByRole("region", { name: "Lessons" }).getByRole("button")).toHaveText([
    /Move 4, Yellow in column 5, turned a win into a loss/,
    /Move 3, Red in column 5/,
  ]);

  await page.getByRole("button", { name: /^The game turned at move 4/ }).click();
  await expect(headline(page)).toHaveText("Move 4 Blunder");
  await expect(coach(page).getByText(/^Allowed a double threat/)).toBeInViewport({ ratio: 1 });
  await expect(column(page, 3)).toBeInViewport({ ratio: 1 });
  await expect(column(page, 3)).toHaveAccessibleDescription("better");
  await expect(page.locator(".board .mark-move").first()).toBeVisible();
  await expectAccessible(page);
  await button(page, "End of the line").click();
  await expect(coach(page)).toContainText(/Line, 4 of 4: Red \d\. Red has won\./);
  await expect(discs(page)).toHaveCount(7);

  await button(page, "Try again").click();
  await expect(discs(page)).toHaveCount(3);
  await column(page, 1).click();
  await expect(coach(page)).toContainText("Column 1 does not hold.");
  await expect(column(page, 3)).toBeDisabled();
  await button(page, "Undo").click();
  await column(page, 3).click();
  await expect(headline(page)).toHaveText("The best move!");
  await page.goBack();
  await expect(headline(page)).toHaveText("Move 4 Blunder");
});

test("the graph and the keys step through a game of another size", async ({ page }) => {
  await page.goto(SMALL_GAME);
  await expect(spoken(page)).toContainText("The review is ready.");
  const graph = page.getByRole("slider", { name: "Course of the game" });
  await graph.click({ position: { x: 5, y: 5 } });
  await expect(discs(page)).toHaveCount(1);
  await page.keyboard.press("ArrowDown");
  await expect(spoken(page)).toContainText("Move 3, Red in column 2: blunder.");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await expect(graph).toHaveAttribute("aria-valuenow", "4");

  await expect(page).toHaveURL(/move=4$/);
  await page.reload();
  await expect(headline(page)).toContainText("Move 4");
});

test("the mistakes are practised by keyboard, with a hint", async ({ page }) => {
  await page.goto(SMALL_GAME);
  await expect(spoken(page)).toContainText("The review is ready.");
  await page.keyboard.press("t");
  await expect(page.locator(".headline")).toContainText("Move 3 · Mistake 1 of");
  await page.reload();
  await expect(page.locator(".headline")).toContainText("Move 3 · Mistake 1 of");
  await page.keyboard.press("h");
  await page.keyboard.press("h");
  await page.getByRole("button", { name: /Hinted/ }).press("Enter");
  await expect(headline(page)).toHaveText("The best move!");
  await expect(page.getByRole("button", { name: /^(Next|Done)$/ })).toBeFocused();
  await expectAccessible(page);
});

test("a board too big to solve is stepped through while it is worked on", async ({ page }) => {
  await page.goto("./#/review?size=12x9c5&moves=67676767");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("End");
  await page.keyboard.press("Home");
  await expect(discs(page)).toHaveCount(0);
  await page.keyboard.press("ArrowRight");
  await expect(headline(page)).toHaveText(/Move 1 (Judging…|Unknown)/);
});

test("with no game the last one is offered, and a bad link says why @phone", async ({ page }) => {
  await playFriend(page);
  await playMoves(page, "1212121");
  await page.getByRole("navigation").getByRole("link", { name: "Review" }).click();
  await page.getByRole("link", { name: "Review your last game" }).click();
  await expect(page.getByRole("region", { name: "Moves" }).getByRole("button")).toHaveCount(7);

  await page.goto("./#/review?moves=4444444");
  await expect(page.getByRole("alert")).toContainText(/column 4 is full/i);
  await page.goto("./#/review?v=1");
  await expect(page.getByText("There is no move to review yet.")).toBeVisible();
});
