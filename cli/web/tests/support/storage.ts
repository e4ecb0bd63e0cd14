import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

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
