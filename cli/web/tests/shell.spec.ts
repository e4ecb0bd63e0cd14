import { column, expect, expectAccessible, test } from "./support";

test("the navigation, back and reload lead to the right screen @both", async ({ page }) => {
  await page.goto("./");
  await expect(page).toHaveTitle("Play · Connect4");
  const link = page
    .getByRole("navigation", { name: "Screens" })
    .getByRole("link", { name: "Lessons" });
  await link.click();
  await expect(link).toHaveAttribute("aria-current", "page");
  await page.reload();
  await expect(page).toHaveTitle("Lessons · Connect4");
  await page.goBack();
  await expect(page).toHaveTitle("Play · Connect4");
});

test("an unknown address says so and leads on", async ({ page }) => {
  await page.goto("./#/constructor");
  await expect(page.getByRole("alert")).toContainText("There is no such page");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play a game" }).click();
  await expect(page).toHaveTitle("Play · Connect4");
});

test("the theme follows the system until one is chosen", async ({ page }) => {
  const [light, dark] = ["rgb(247, 241, 229)", "rgb(16, 21, 31)"];
  const body = page.locator("body");
  await page.goto("./");
  await expect(body).toHaveCSS("background-color", light);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(body).toHaveCSS("background-color", dark);
  await page.getByRole("button", { name: "Theme: system" }).click();
  await page.getByRole("button", { name: "Theme: dark" }).click();
  await expect(body).toHaveCSS("background-color", light);
});

test("the board, its controls and the offer to install fit any window", async ({ page }) => {
  await page.goto("./");
  await expect(column(page, 1)).toBeEnabled();
  await page.evaluate(() => {
    const prompt = () => Promise.resolve((document.title = "Asked"));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  const button = (name: string) => page.getByRole("button", { name });
  const parts = [column(page, 7), button("New game"), button("Install"), button("Theme")];
  for (const size of ["320x568", "568x320", "736x1024", "864x540", "1920x1080"]) {
    const [width = 0, height = 0] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    for (const part of parts) await expect(part, size).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth), size).toBe(width);
  }
  await button("Install").click();
  await expect(page).toHaveTitle("Asked");
});
