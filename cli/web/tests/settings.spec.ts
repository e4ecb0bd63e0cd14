// Names, colours, clocks, sounds and languages.

import {
  button,
  discs,
  expect,
  expectAccessible,
  headline,
  playFriend,
  playMoves,
  test,
} from "./support";

test("two people play under their names, in the colours that they choose @both", async ({
  page,
}) => {
  await playFriend(page, async () => {
    await page.getByRole("textbox", { name: "Red's name" }).fill("W".repeat(24));
    await page.getByRole("textbox", { name: "Yellow's name" }).fill("<Bob>");
  });
  await playMoves(page, "4");
  await expect(headline(page)).toHaveText("<Bob> to move");
  await expectAccessible(page);
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Black" }).check();
  await expectAccessible(page);
  await button(page, "Done").click();
  await expect(discs(page).locator(".disc-face")).toHaveCSS("fill", "rgb(48, 52, 61)");
  await playMoves(page, "45");
  await expect(page.getByRole("log")).toContainText("Black plays column 5");
  await page.goto("./#/analyse?moves=44");
  await expect(page.getByRole("main")).toContainText("Black wins in");
});

test("a clock runs, waits while the game is out of sight, and ends it", async ({ page }) => {
  await page.clock.install();
  await playFriend(page, () => page.getByRole("radio", { name: "1+1" }).check());
  await playMoves(page, "44");
  const red = page.getByRole("timer", { name: "Red's time" });
  await page.clock.fastForward(20_000);
  await expect(red).toHaveText(/0:(40|3\d)/);
  await page.getByRole("link", { name: "Lessons" }).click();
  await expect(red).toHaveCount(0);
  await page.clock.fastForward(600_000);
  await page.goBack();
  await page.reload();
  await expect(red).toHaveText(/0:(40|[23]\d)/);

  await page.clock.fastForward(40_000);
  await expect(headline(page)).toHaveText("Yellow has won");
  await page.reload();
  await expect(page.getByRole("main")).toContainText("Red ran out of time.");
  await button(page, "Rematch").click();
  await expect(red).toHaveText("1:00");
});

test("against the computer, a clock ends the game of a person who does not move", async ({
  page,
}) => {
  await page.clock.install();
  await page.goto("./");
  await button(page, "New game").click();
  await page.getByRole("radio", { name: "1+1" }).check();
  await button(page, "Start game").click();
  await playMoves(page, "4");
  await expect(discs(page)).toHaveCount(2);
  await page.clock.fastForward(61_000);
  await expect(headline(page)).toHaveText("You have lost");
  await expect(page.getByRole("timer", { name: "Yellow's time" })).toHaveText("1:00");
});

test("a disc makes a sound, until the switch is off", async ({ page }) => {
  let tones = 0;
  await page.exposeFunction("hear", () => (tones += 1));
  await page.addInitScript(
    "OscillatorNode.prototype.start = () => hear(); OscillatorNode.prototype.stop = () => {}",
  );
  await playFriend(page);
  await playMoves(page, "4");
  await expect.poll(() => tones).toBe(1);
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Sounds" }).uncheck();
  await button(page, "Done").click();
  await playMoves(page, "4");
  await expect(discs(page)).toHaveCount(2);
  expect(tones).toBe(1);
});

for (const [locale, yourMove, reason] of [
  ["es-MX", "Te toca", "Quedó sin bloquear una amenaza en la columna 1"],
  ["de-AT", "Du bist dran", "Eine Drohung in Spalte 1 nicht blockiert"],
  ["fr-CA", "À vous de jouer", "Une menace non parée dans la colonne 1"],
] as const) {
  test.describe(locale, () => {
    test.use({ locale });

    test("every screen fits in the browser's language, and the coach speaks it @phone", async ({
      page,
    }) => {
      await page.goto("./");
      await expect(headline(page)).toHaveText(yourMove);
      for (const screen of [
        "friend",
        "analyse?moves=44533",
        "puzzles",
        "lessons",
        "openings",
        "progress",
      ]) {
        await page.goto(`./#/${screen}`);
        await expect(page.locator("main :is(.stage, .page)")).toBeVisible();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      }
      await page.goto("./#/review?moves=1212121&move=6");
      await expect(page.getByRole("main")).toContainText(reason);

      await page.locator(".masthead-tools button").last().click();
      await page.getByRole("combobox").selectOption("en");
      await page.keyboard.press("Escape");
      await expect(page.getByRole("main")).toContainText("Left a threat unblocked in column 1");
    });
  });
}
