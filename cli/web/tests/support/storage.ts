import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";

export function fixture(name: string) {
  const text = readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8");
  return JSON.parse(text) as Record<string, object>;
}

/** Fills the store before the site is first opened. A value that is not text is kept as JSON. */
export async function seedStorage(page: Page, entries: Record<string, unknown>) {
  const body = '<link rel="icon" href="data:," />';
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./blank");
  await page.unrouteAll();
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) {
      localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
    }
  }, entries);
}

/** Leaves no room in the store. */
export async function fillStorage(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (let [index, length] = [0, 1 << 22]; length >= 1; index += 1) {
      try {
        localStorage.setItem(String(index), "x".repeat(length));
      } catch {
        length /= 2;
      }
    }
  });
}

export function entries(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() => ({ ...localStorage }));
}

/** Opens the past games, and returns their rows. */
export async function pastGames(page: Page): Promise<Locator> {
  await page.getByRole("main").getByRole("button", { name: "Past games" }).click();
  return page.getByRole("dialog", { name: "Past games" }).getByRole("listitem");
}
