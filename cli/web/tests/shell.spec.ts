import { expect, expectAccessible, test } from "./support";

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
