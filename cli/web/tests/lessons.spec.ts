import { expect, expectAccessible, playMoves, test } from "./support";
import { fixture, seedStorage } from "./support/storage";

test("a lesson is taken to its end, and stays done @both", async ({ page }) => {
  const words = page.getByRole("region", { name: "Lesson", exact: true });
  await page.goto("./#/lessons");
  await expect(page.getByText("Done")).toHaveCount(0);
  await page.getByRole("link", { name: /Stacked threats/ }).click();
  await page.getByRole("link", { name: "Next" }).click();

  await expect(words).toContainText("Build a stack");
  await playMoves(page, "2");
  await expect(page.getByRole("region", { name: "Coach" })).toContainText(
    /Played under a threat.* The line: Y2 R2/,
  );
  await expectAccessible(page);
  await page.getByRole("button", { name: "Try again" }).click();
  await playMoves(page, "5");
  await expect(words).toContainText("Both threats are in column 6");

  await page.goBack();
  await expect(words).toContainText("One on top of the other");
  await page.goto("./#/lessons?lesson=threats&step=3");
  await playMoves(page, "6");
  await expect(words).toContainText("Well played");
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByRole("link", { name: /^Threats/ })).not.toContainText("Done");

  await page.getByRole("link", { name: /^Threats/ }).click();
  await playMoves(page, "4");
  await expect(words).toContainText("Red has won");
  await page.getByRole("link", { name: "Never play under a threat" }).click();
  await expect(words).toBeInViewport({ ratio: 1 });
  await playMoves(page, "4");
  await page.getByRole("link", { name: "All lessons" }).click();
  await page.reload();
  await expect(page.getByRole("link", { name: /^Threats/ })).toContainText("Done");
  await expectAccessible(page);
});

test("a win is played out, and a slip is taken back", async ({ page }) => {
  const words = page.getByRole("region", { name: "Lesson", exact: true });
  await page.goto("./#/lessons?lesson=forcing-moves");
  await playMoves(page, "51");
  await expect(words).toContainText("The win has slipped");
  await page.getByRole("button", { name: "Try again" }).click();
  await playMoves(page, "6");
  await expect(words).toContainText("That keeps the win. Red wins in 1 move.");
  await playMoves(page, "7");
  await expect(words).toContainText("You win");
});

test("stored progress opens, and a bad address is said", async ({ page }) => {
  await seedStorage(page, fixture("storage-1"));
  await page.goto("./#/lessons?lesson=threats&step=9");
  await expect(page.getByRole("alert").getByText("no such step")).toBeVisible();
  await page.getByRole("link", { name: "All lessons" }).click();
  await expect(page.getByRole("link", { name: /Odd threats/ })).toContainText("Done");
});
