import type { Page } from "@playwright/test";
import {
  button,
  headline,
  column,
  discs,
  expect,
  expectAccessible,
  playFriend,
  playMoves,
  test,
} from "./support";

const score = (page: Page) => page.getByRole("region", { name: "Score" }).getByRole("definition");
const spoken = (page: Page) => page.getByRole("log", { name: "Announcements" });

test("the first screen is a board, and the computer answers a move @both", async ({ page }) => {
  await page.goto("./");
  await expect(headline(page)).toHaveText("Your move");
  for (const part of [
    column(page, 1),
    column(page, 7),
    button(page, "Hint"),
    score(page).first(),
  ]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await column(page, 4).click();
  await expect(discs(page)).toHaveCount(2);
  await expect(spoken(page)).toContainText(/Red plays column 4 row 1\.\s*Yellow plays column/);
  await expect(column(page, 4)).toHaveAccessibleName(/from the bottom: red/);
  await expectAccessible(page);

  await button(page, "Undo").click();
  await expect(discs(page)).toHaveCount(0);
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Redo").click();
  await expect(discs(page)).toHaveCount(2);
});

test("a won game is counted once, and leads to a rematch @both", async ({ page }) => {
  await playFriend(page);
  await playMoves(page, "1212121");
  await expect(headline(page)).toHaveText("Red has won");
  await expect(spoken(page)).toContainText("Red has won");
  await expect(column(page, 1)).toHaveAccessibleName(/Winning disc in row 4/);
  await expect(column(page, 3)).toBeDisabled();
  await expect(score(page)).toHaveText(["1", "0", "0"]);
  await expectAccessible(page);

  await page.keyboard.press("u");
  await playMoves(page, "1");
  await button(page, "Rematch").dblclick();
  await expect(headline(page)).toHaveText("Yellow to move");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(discs(page)).toHaveCount(0);
  await expect(score(page)).toHaveText(["1", "0", "0"]);
});

test("a finished game leads to its review and its analysis, and waits meanwhile", async ({
  page,
}) => {
  await playFriend(page);
  await playMoves(page, "1212121");
  for (const name of ["Review", "Analyse"]) {
    await page.getByRole("main").getByRole("link", { name, exact: true }).click();
    await expect(page).toHaveTitle(`${name} · Connect4`);
    await expect(page).toHaveURL(/1212121/);
    await page.goBack();
    await expect(headline(page)).toHaveText("Red has won");
  }
});

test("a hint gives the idea, and then the column @both", async ({ page }) => {
  await playFriend(page);
  await playMoves(page, "12121");
  const hint = page.getByRole("region", { name: "Hint" });
  await button(page, "Hint").click();
  await expect(button(page, "Show")).toBeVisible();
  await expect(hint).not.toContainText("column 1");
  await expect(column(page, 1)).not.toHaveAccessibleName(/Hinted/);
  await page.keyboard.press("h");
  await expect(hint).toContainText("Try column 1.");
  await expect(hint).toBeInViewport({ ratio: 0.9 });
  await expect(column(page, 1)).toHaveAccessibleName(/Hinted/);
  await playMoves(page, "1");
  await expect(hint).toHaveCount(0);
});

test("the level, the colour and the board are chosen @both", async ({ page }) => {
  await page.goto("./");
  await button(page, "New game").click();
  await page.getByRole("radio", { name: "Level 2" }).check();
  await page.getByRole("radio", { name: "Yellow" }).check();
  await page.getByRole("spinbutton", { name: "Columns" }).fill("40");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText(
    /^This board is too large\. The largest/,
  );
  await expect(button(page, "Start game")).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole("spinbutton", { name: "Columns" }).fill("12");
  await button(page, "In a row: more").click();
  // The second click must not reach what lay below the dialog.
  await button(page, "Start game").dblclick();

  await expect(headline(page)).toHaveText("Your move");
  await expect(discs(page)).toHaveCount(1);
  await expect(page.getByText("Get five in a row")).toBeVisible();
  await expect(page.getByRole("region", { name: "Score" })).toContainText("Level 2, red");
  await expect(column(page, 12)).toBeInViewport({ ratio: 1 });
  await page.keyboard.type("11");
  await expect(column(page, 11)).toHaveAccessibleName(/yellow/);
  await expect(discs(page)).toHaveCount(3);
});

test("the top level takes over a game, and wins it", async ({ page }) => {
  await playFriend(page);
  await playMoves(page, "1374");
  await page.keyboard.press("n");
  await page.getByRole("radio", { name: "Computer" }).check();
  await page.getByRole("radio", { name: "Level 10" }).check();
  await button(page, "Keep the position").click();
  await playMoves(page, "77");
  // Only column 5 makes two threats at once.
  await expect(headline(page)).toHaveText("You have lost");
  await expect(column(page, 5)).toHaveAccessibleName(/Winning disc in row 1/);
  await expect(score(page)).toHaveText(["0", "0", "1"]);
});

test("a double click plays one disc", async ({ page }) => {
  await playFriend(page);
  await column(page, 4).dblclick();
  await column(page, 1).click();
  await expect(column(page, 1)).toHaveAccessibleName(/from the bottom: yellow/);
  await expect(discs(page)).toHaveCount(2);
});

test("a slow double click plays no turn after the computer's reply", async ({ page }) => {
  await page.goto("./");
  await column(page, 4).click();
  await expect(discs(page)).toHaveCount(2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(discs(page)).toHaveCount(2);
});

test("two fast taps that the browser does not count play one disc @phone", async ({ page }) => {
  await playFriend(page);
  await column(page, 4).evaluate(async (target) => {
    const taps = [1, 2].map(() => new MouseEvent("click", { bubbles: true, detail: 1 }));
    for (const tap of taps) {
      target.dispatchEvent(tap);
      await new Promise(requestAnimationFrame);
    }
  });
  await column(page, 1).tap();
  await expect(column(page, 1)).toHaveAccessibleName(/from the bottom: yellow/);
  await expect(discs(page)).toHaveCount(2);
});

test("a finger slides to aim, and drops where it lets go @phone", async ({ page, context }) => {
  await playFriend(page);
  const session = await context.newCDPSession(page);
  for (const [type, number] of [
    ["touchStart", 1],
    ["touchMove", 3],
    ["touchMove", 6],
  ] as const) {
    const { x, y, width, height } = (await column(page, number).boundingBox())!;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  // A finger that lifts while it moves starts a fling, and the next tap would only stop that.
  await page.waitForTimeout(200);
  await expect(discs(page)).toHaveCount(0);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(column(page, 6)).toHaveAccessibleName(/from the bottom: red/);
  await column(page, 2).tap();
  await expect(column(page, 2)).toHaveAccessibleName(/from the bottom: yellow/);
  await expect(discs(page)).toHaveCount(2);
});

test("the keyboard aims and drops, and a held key plays once", async ({ page }) => {
  await playFriend(page);
  await page.keyboard.press("ArrowLeft");
  await expect(column(page, 3)).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("End");
  await page.keyboard.press("Space");
  await expect(column(page, 7)).toHaveAccessibleName(/from the bottom: yellow\. Last move/);
  await expect(discs(page)).toHaveCount(2);

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
  await page.keyboard.press("1");
  await page.keyboard.press("Escape");
  await expect(column(page, 7)).toBeFocused();
  await expect(discs(page)).toHaveCount(2);
});

test("discs fall, unless motion is reduced, and differ by more than colour", async ({ page }) => {
  await playFriend(page);
  await playMoves(page, "12");
  const falling = page.locator(".board .falling").first();
  await expect(falling).toHaveCSS("animation-name", "fall");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(falling).toHaveCSS("animation-name", "none");
  await expect(discs(page).locator(".yellow .disc-pattern")).toHaveCSS("fill", "none");
  await expect(discs(page).locator(".red .disc-pattern")).not.toHaveCSS("fill", "none");
});
