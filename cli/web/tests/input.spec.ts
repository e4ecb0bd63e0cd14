// Keys, taps and notices, in the ways that people really meet them.

import type { Locator, Page } from "@playwright/test";
import { button, column, discs, expect, headline, playFriend, playMoves, test } from "./support";

const wide = (page: Page) => () => page.getByRole("spinbutton", { name: "Columns" }).fill("12");
const notices = (page: Page) => page.getByRole("region", { name: "Notices" });

async function overlap(one: Locator, other: Locator) {
  const [a, b] = [(await one.boundingBox())!, (await other.boundingBox())!];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

test("Enter ends a column's number", async ({ page }) => {
  await playFriend(page, wide(page));
  for (const key of ["1", "Enter", "2"]) await page.keyboard.press(key);
  await expect(column(page, 2)).toHaveAccessibleName(/yellow/);
  await expect(discs(page)).toHaveCount(2);
});

test("the keys that drop need no focus on the board, and a full column says so", async ({
  page,
}) => {
  await playFriend(page);
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
  for (const key of ["Enter", "Space", "ArrowDown"]) await page.keyboard.press(key);
  await expect(discs(page)).toHaveCount(3);
  await playMoves(page, "444");
  await page.keyboard.press("4");
  await expect(notices(page)).toContainText("Column 4 is full.");
});

test("shortcuts work after a switch or a radio button, and the editor takes a paste", async ({
  page,
}) => {
  await page.goto("./#/analyse?moves=445");
  await page.getByRole("switch").click();
  await page.keyboard.press("ArrowLeft");
  await expect(discs(page)).toHaveCount(2);
  await page.keyboard.press("e");
  await page.getByRole("radio", { name: "Erase" }).click();
  await page.keyboard.press("y");
  await expect(
    page.getByRole("group", { name: "Place" }).getByRole("radio", { name: "Yellow" }),
  ).toBeChecked();

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "9x7:12345");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(discs(page)).toHaveCount(5);
  await expect(page.getByRole("spinbutton", { name: "Columns" })).toHaveValue("9");
});

test("each of five quick taps plays @phone", async ({ page }) => {
  await playFriend(page);
  await column(page, 4).evaluate(async (target) => {
    for (let detail = 1; detail <= 5; detail += 1) {
      const finger = { bubbles: true, pointerType: "touch", isPrimary: true };
      target.dispatchEvent(new PointerEvent("pointerdown", finger));
      target.dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
      await new Promise((resume) => setTimeout(resume, 400));
    }
  });
  await expect(discs(page)).toHaveCount(5);
});

test("a narrow column takes a second tap @phone", async ({ page }) => {
  await playFriend(page, wide(page));
  await column(page, 5).tap();
  await column(page, 6).tap();
  await expect(page.getByRole("main")).toContainText("Tap column 6 again to play");
  await expect(discs(page)).toHaveCount(0);
  await column(page, 6).tap();
  await expect(column(page, 6)).toHaveAccessibleName(/red/);
  await column(page, 6).tap();
  await expect(discs(page)).toHaveCount(1);
});

test.describe(() => {
  test.use({ allowedErrors: /503/ });

  test("a lasting notice covers neither the hint nor the buttons @phone", async ({
    page,
    host,
  }) => {
    host.refuse(/\.book$/);
    await playFriend(page);
    await playMoves(page, "12121");
    await expect(notices(page)).toContainText("opening book");
    await button(page, "Hint").tap();
    for (const part of [button(page, "Show"), page.getByRole("region", { name: "Hint" })]) {
      await expect(part).toBeInViewport({ ratio: 0.9 });
      expect(await overlap(part, notices(page))).toBe(false);
    }
  });
});

test("the words over neighbouring columns keep apart @phone", async ({ page }) => {
  await page.goto("./#/review?size=9x7&moves=565656&move=6");
  const [played, better] = ["played", "better"].map((word) =>
    page.getByText(word, { exact: true }),
  );
  expect(await overlap(played!, better!)).toBe(false);
});

test("a notice does not outlive Back", async ({ page }) => {
  await page.goto("./#/analyse?moves=445");
  await expect(discs(page)).toHaveCount(3);
  await page.keyboard.press("Delete");
  await expect(notices(page)).toContainText("deleted");
  await page.goBack();
  await expect(notices(page)).toBeEmpty();
});

test("the computer takes over after an undo, at the level that was chosen last", async ({
  page,
}) => {
  await page.goto("./");
  await button(page, "New game").click();
  await page.getByRole("radio", { name: "Level 2" }).check();
  await button(page, "Start game").click();
  await playFriend(page);
  await playMoves(page, "4455");
  await page.keyboard.press("u");
  await page.keyboard.press("n");
  await page.getByRole("radio", { name: "Computer" }).check();
  await expect(page.getByRole("radio", { name: "Level 2" })).toBeChecked();
  await button(page, "Keep the position").click();
  await expect(headline(page)).toHaveText("Your move");
  await expect(discs(page)).toHaveCount(4);
});

test("only puzzles that exist are offered", async ({ page }) => {
  await page.goto("./#/puzzles");
  await button(page, "Choose puzzles").click();
  const radio = (name: RegExp) => page.getByRole("radio", { name });
  await radio(/^Odd threat/).check();
  await page.getByRole("combobox", { name: "Board" }).selectOption("9x7");
  await expect(radio(/^Odd threat/)).toHaveCount(0);
  await expect(radio(/^Any theme/)).toBeChecked();
  await radio(/^Hard/).check();
  await radio(/^Block/).check();
  await expect(radio(/^Hard/)).toHaveCount(0);
  await button(page, "Get a puzzle").click();
  await expect(page).toHaveURL(/size=9x7/);
});
