import type { Page } from "@playwright/test";
import { column, discs, expect, expectAccessible, playMoves, test } from "./support";
import { fixture, seedStorage } from "./support/storage";

/** Yellow wins with a double threat in column 1. Column 5 loses. */
const SHORT = "./#/puzzles?v=1&moves=545445344466735267522";
const DISCS = 21;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const headline = (page: Page) => page.locator(".headline h2");
const coach = (page: Page) => page.getByRole("region", { name: "Coach" });
/** Solved, unaided, the streak and the best streak. */
const counts = (page: Page) =>
  page.getByRole("region", { name: "Your progress" }).getByRole("definition");

/** Plays the winning disc of the short puzzle, in whichever column the defence has left open. */
async function finish(page: Page) {
  await expect(coach(page)).toContainText("Red answers in column");
  const isBlocked = (await coach(page).innerText()).includes("answers in column 1");
  await playMoves(page, isBlocked ? "3" : "1");
}

test("a wrong try is refuted, and hints lead to the solution and its reason @both", async ({
  page,
}) => {
  await page.goto(SHORT);
  await expect(headline(page)).toHaveText("Yellow to play and win");
  await column(page, 5).click();
  await expect(coach(page)).toContainText("Column 5 loses");
  await expect(coach(page).getByText("Column 5 loses")).toBeInViewport({ ratio: 1 });
  await button(page, "On in the refutation").click();
  await expect(discs(page)).toHaveCount(DISCS + 3);
  await button(page, "Try again").click();
  await expect(discs(page)).toHaveCount(DISCS);

  await button(page, "Hint").click();
  await button(page, "Show move").click();
  await expect(column(page, 1)).toHaveAccessibleName(/Hinted/);
  await column(page, 1).dblclick();
  await finish(page);
  await expect(headline(page)).toHaveText("Well done!");
  await expect(page.getByRole("region", { name: "Double threat" })).toContainText("block only one");
  await expect(counts(page)).toHaveText(["1", "0", "0", "0"]);
  await expectAccessible(page);
});

test("a puzzle outlasts a reload, and counts once", async ({ page }) => {
  await page.goto(SHORT);
  await playMoves(page, "1");
  await expect(discs(page)).toHaveCount(DISCS + 2);
  await page.goto("./#/puzzles");
  await page.reload();
  await expect(discs(page)).toHaveCount(DISCS + 2);
  await finish(page);
  await expect(counts(page)).toHaveText(["1", "1", "1", "1"]);

  await button(page, "Replay").click();
  await playMoves(page, "1");
  await finish(page);
  await button(page, "Next puzzle").click();
  await expect(headline(page)).toContainText("to play and");
  await page.goBack();
  await expect(headline(page)).toHaveText("Well done!");
  await expect(counts(page)).toHaveText(["1", "1", "1", "1"]);
});

test("new puzzles are of the chosen kind, which is kept @phone", async ({ page }) => {
  await page.goto("./#/puzzles");
  await button(page, "Choose puzzles").click();
  await page.getByRole("radio", { name: "Easy" }).check();
  await page.getByRole("combobox", { name: "Board" }).selectOption("6x5");
  await page.getByRole("radio", { name: /^Block/ }).check();
  await expect(page.getByRole("radio", { name: "Medium" })).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Get a puzzle").click();
  await expect(page).toHaveURL(/size=6x5/);

  const first = page.url();
  await page.reload();
  await button(page, "Skip").click();
  await expect(page).not.toHaveURL(first);
  await expect(page).toHaveURL(/size=6x5/);
  await expect(page.locator(".headline")).toContainText("· Block");
  // The difficulty is only preferred, so it is the choice that must have been kept.
  await button(page, "Choose puzzles").click();
  await expect(page.getByRole("radio", { name: "Easy" })).toBeChecked();
});

test("progress of the first version opens whole, and a wrong try ends the streak", async ({
  page,
}) => {
  await seedStorage(page, fixture("storage-1"));
  await page.goto("./#/puzzles");
  await expect(discs(page)).toHaveCount(DISCS + 2);
  await expect(counts(page)).toHaveText(["12", "7", "2", "4"]);
  await expect(page.getByRole("link", { name: "Solved unaided" })).toHaveCount(1);
  await playMoves(page, "7");
  await expect(counts(page)).toHaveText(["12", "7", "0", "4"]);
  await button(page, "Choose puzzles").click();
  await expect(page.getByRole("radio", { name: /^Attack.* 12 solved/ })).toBeChecked();
});

test("a typed link is tidied, and does not trap the back button", async ({ page }) => {
  await page.goto("./#/lessons");
  await page.goto(`${SHORT}&yellow=level:4`);
  await expect(page).toHaveURL(/moves=\d+$/);
  await page.goBack();
  await expect(page).toHaveURL(/lessons$/);
});

test("a link that holds no puzzle says why, and leads on to one", async ({ page }) => {
  await page.goto("./#/puzzles?moves=44");
  await expect(headline(page)).toHaveText("This position is no puzzle");
  await page.goto("./#/puzzles?moves=48");
  await expect(page.getByRole("alert")).toContainText("This link cannot be opened");
  await button(page, "Get a puzzle").click();
  await expect(headline(page)).toContainText("to play and");
});
