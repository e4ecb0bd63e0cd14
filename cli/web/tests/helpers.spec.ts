import type { Page } from "@playwright/test";
import { column, expect, test } from "./support";

/** Gives the page so many cores, and counts the scores that helpers find. */
async function withCores(page: Page, cores: number) {
  await page.addInitScript((value) => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value });
    const { Worker: Plain } = window;
    window.Worker = class extends Plain {
      constructor(...settings: ConstructorParameters<typeof Plain>) {
        super(...settings);
        this.addEventListener("message", ({ data }: MessageEvent<{ type?: string }>) => {
          const { dataset } = document.documentElement;
          if (data.type === "solved") dataset.solved = String(Number(dataset.solved ?? 0) + 1);
        });
      }
    };
  }, cores);
}

test("helpers solve columns, and the analysis has the right scores", async ({ page }) => {
  await withCores(page, 3);
  await page.goto("./#/analyse?size=8x6&moves=4544455536");
  const winners = ["Yellow", "Red", "Yellow", "Yellow", "Yellow", "Yellow", "Red", "Yellow"];
  const moves = [17, 18, 18, 17, 18, 18, 18, 18];
  for (const [index, winner] of winners.entries()) {
    const words = new RegExp(`^${winner} wins in ${String(moves[index])} moves`);
    await expect(column(page, index + 1)).toHaveAccessibleDescription(words);
  }
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
});

test("helpers take part in a review", async ({ page }) => {
  await withCores(page, 2);
  await page.goto("./#/review?size=8x6&moves=454445553633");
  await expect(page.locator("html")).toHaveAttribute("data-solved", /\d/);
});
