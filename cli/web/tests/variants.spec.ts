import type { Page } from "@playwright/test";
import {
  button,
  column,
  discs,
  expect,
  expectAccessible,
  headline,
  playFriend,
  playMoves,
  test,
} from "./support";

const pop = (page: Page, number: number) => button(page, `Pop column ${number}`);

test("PopOut is played by pointer and by keyboard, and is there after a reload @both", async ({
  page,
  hasTouch,
}) => {
  await playFriend(page, () => page.getByRole("radio", { name: "PopOut" }).check());
  await playMoves(page, "4445");
  await expect(pop(page, 5)).toBeDisabled();
  await expectAccessible(page);

  await pop(page, 4)[hasTouch ? "tap" : "click"]();
  await expect(discs(page)).toHaveCount(3);
  await expect(page.locator(".board .popping")).toHaveCSS("animation-name", /pop/);
  await column(page, 5).press("ArrowUp");
  await expect(discs(page)).toHaveCount(2);
  await page.reload();
  await expect(discs(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(pop(page, 5)).toBeEnabled();
});

test("the computer answers in PopOut, and a hint is given", async ({ page }) => {
  await page.goto("./");
  await button(page, "New game").click();
  await page.getByRole("radio", { name: "PopOut" }).check();
  await button(page, "Start game").click();
  await playMoves(page, "4");
  await expect(discs(page)).toHaveCount(2);
  await button(page, "Hint").click();
  await button(page, "Show").click();
  await expect(page.getByRole("region", { name: "Hint" })).toContainText(/column \d/);
});

test("a full board offers the draw, and a pop has its result @both", async ({ page }) => {
  await page.goto("./#/analyse?rules=popout&size=4x4&moves=1234123421432143");
  await expect(pop(page, 1)).toContainText(/win|draw|loss/i);
  await expectAccessible(page);
  await page.locator(".board-draw").click();
  await expect(headline(page)).toContainText(/draw/i);
  await expect(page).toHaveURL(/3(:|%3A)draw/);
});

test("a game of PopOut is reviewed", async ({ page }) => {
  await page.goto("./#/review?rules=popout&size=4x4&moves=1:2:p1:2:3:2:3:2&move=3");
  await expect(page.getByRole("region", { name: "Coach" })).toContainText(
    "Yellow can now force a win",
  );
  await expectAccessible(page);
});

test("a line round the cylinder wins, and is drawn out through both edges @both", async ({
  page,
}) => {
  await playFriend(page, () => page.getByRole("radio", { name: "Cylinder" }).check());
  await playMoves(page, "7766112");
  await expect(headline(page)).toContainText("Red");
  await expect(page.locator(".board .wrapped-line")).toHaveAttribute("d", /^M[^M]+M[^M]+$/);
  await expectAccessible(page);
});
