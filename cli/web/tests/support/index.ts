import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { DIST, Host } from "./host";

export { expect };

/** Makes a page's random numbers repeat. The name of its tab counts the loads, so that each differs. */
function seedRandom() {
  let state = Number(window.name) + 1;
  window.name = String(state);
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** A seeded test that also fails on an error in the console, or on a request outside the site's host. */
export const test = base.extend<{
  dist: string;
  host: Host;
  allowedErrors: RegExp | undefined;
  watch: void;
}>({
  dist: DIST,
  host: async ({ dist }, use) => {
    const host = new Host(dist);
    await host.start();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.address),
  allowedErrors: [undefined, { option: true }],
  watch: [
    async ({ context, baseURL, allowedErrors }, use) => {
      await context.addInitScript(seedRandom);
      const faults: string[] = [];
      const onError = (text: string) => allowedErrors?.test(text) || faults.push(text);
      context.on("console", (message) => message.type() === "error" && onError(message.text()));
      context.on("weberror", (error) => onError(String(error.error())));
      context.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith("http") && hostname !== new URL(baseURL!).hostname) {
          faults.push(`A request to another host: ${request.url()}`);
        }
      });
      await use();
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

export function headline(page: Page): Locator {
  return page.locator(".headline h2");
}

/** Waits until every animation that has an end has ended. */
export async function settle(page: Page) {
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (one) => one.playState !== "running" || one.effect?.getTiming().iterations === Infinity,
      ),
  );
}

/** Checks the page as it is now with axe, in light and in dark, and that it is not too wide. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await settle(page);
    // Only the colours differ between the themes. The legacy mode saves opening a second page.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (colorScheme === "dark") axe.withRules("color-contrast");
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${colorScheme}, ${id}: ${node.html}\n${node.failureSummary}`),
    );
    expect(found).toEqual([]);
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()!.width);
}

/** The button of a column, counted from 1 as on the screen. */
export function column(page: Page, number: number): Locator {
  return page.getByRole("button", { name: new RegExp(`^Column ${number}\\b`) });
}

/** The discs on the large board. */
export function discs(page: Page): Locator {
  return page.locator(".board .placed");
}

/** Opens the Play screen, and begins a game between two people. */
export async function playFriend(page: Page, choose?: () => Promise<void>) {
  await page.goto("./");
  await page.getByRole("button", { name: "New game" }).click();
  await page.getByRole("radio", { name: "Friend" }).check();
  await choose?.();
  await page.getByRole("button", { name: "Start game" }).click();
}

/** Plays columns 1 to 9 by their keys, each as soon as the board takes it. */
export async function playMoves(page: Page, moves: string) {
  for (const digit of moves) {
    await expect(column(page, Number(digit))).toBeEnabled();
    await page.keyboard.press(digit);
  }
}

/** Waits until the hint on the empty board is proved, which takes the book. */
export async function expectBook(page: Page) {
  await expect(async () => {
    await page.getByRole("button", { name: /^(Hint|Show)$/ }).press("h");
    const hint = page.getByRole("region", { name: "Hint" });
    await expect(hint).toContainText("Try column 4. Red wins", { timeout: 500 });
  }).toPass({ intervals: [0], timeout: 60_000 });
}
