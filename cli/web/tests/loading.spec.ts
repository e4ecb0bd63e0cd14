import type { Route } from "@playwright/test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { discs, expect, playMoves, test } from "./support";
import { DIST } from "./support/host";

const BOOK = /\.book$/;

test("a game can be played after at most 250 KB", async ({ page, host }) => {
  const LATER = /thinker_bg|\.(book|network)$/;
  host.answer(LATER, () => "They never arrive.");
  await page.goto("./");
  await playMoves(page, "4");
  await expect(discs(page)).toHaveCount(2);

  const paths = new Set(host.requests.filter((path) => !LATER.test(path)));
  const files = [...paths].map((path) => join(DIST, path === "/" ? "index.html" : path));
  expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`Playable after ${bytes} bytes of gzip, in ${files.length} files.`);
  expect(bytes).toBeLessThanOrEqual(250_000);
});

test.describe("a failed download is said and retried", () => {
  test.use({ allowedErrors: /Failed to load resource/ });

  test("of the game", async ({ page, host }) => {
    const repair = host.refuse(/\.wasm$/);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("the server answered 503");
    repair();
    await playMoves(page, "4");
    await expect(discs(page)).toHaveCount(2);
  });

  for (const part of [/worker/, /thinker_bg/]) {
    test(`of the ${part.source}`, async ({ page, host }) => {
      const repair = host.refuse(part);
      await page.goto("./");
      await page.getByRole("button", { name: "Hint" }).click();
      const notice = page.getByText("The computer cannot think");
      await expect(notice).toBeVisible();
      repair();
      await expect(page.getByRole("button", { name: "Show", exact: true })).toBeVisible();
      await expect(notice).toHaveCount(0);
    });
  }

  test("of a book that is cut short", async ({ page, host }) => {
    const repair = host.answer(BOOK, (response) => {
      response.end(readFileSync(join(DIST, response.req.url!)).subarray(0, 100_000));
    });
    await page.goto("./");
    const notice = page.getByText("The opening book could not be downloaded");
    await expect(notice).toBeVisible();
    await playMoves(page, "4");
    await expect(discs(page)).toHaveCount(2);
    repair();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(notice).toHaveCount(0);
  });

  test("of the network", async ({ page, host }) => {
    const repair = host.refuse(/\.network$/);
    await page.goto("./#/analyse?size=9x8");
    const notice = page.getByText("The learned evaluation could not be downloaded");
    await expect(notice).toBeVisible();
    await expect(page.locator('.column-label[data-kind="guess"]')).toContainText("guess");
    repair();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.locator('.column-label[data-kind="estimate"]')).toHaveCount(8);
    await expect(notice).toHaveCount(0);
  });

  test("of a screen", async ({ page, host }) => {
    const repair = host.refuse(/Lessons/);
    await page.goto("./#/lessons");
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    repair();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.locator(".page, .stage")).toBeVisible();
  });
});

test("a download that stalls is given up, said, and tried again", async ({ page }) => {
  await page.clock.install();
  await page.route(/engine_bg.*\.wasm/, () => undefined, { times: 1 });
  const asked = page.waitForRequest(/engine_bg.*\.wasm/);
  await page.goto("./");
  await asked;
  await page.clock.pauseAt(Date.now() + 300_000);
  await expect(page.getByText("The download of the game took too long.")).toBeVisible();
  await page.clock.resume();
  await playMoves(page, "4");
  await expect(discs(page)).toHaveCount(2);
});

test("a screen that stalls is said, and shown if it still arrives", async ({ page }) => {
  await page.clock.install();
  const held = new Promise<Route>((hold) => void page.route(/Lessons.*\.js/, hold));
  await page.goto("./#/lessons");
  const route = await held;
  await page.clock.fastForward(61_000);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await route.continue();
  await expect(page.locator(".page, .stage")).toBeVisible();
  await expect(page.getByText("could not be downloaded")).toHaveCount(0);
});

test("a worker that crashes is replaced, and the game goes on", async ({ page }) => {
  const started = page.waitForEvent("worker");
  await page.goto("./");
  await playMoves(page, "4");
  await expect(discs(page)).toHaveCount(2);
  const replaced = page.waitForEvent("worker");
  await (
    await started
  ).evaluate(() => {
    const working = self.postMessage.bind(self);
    self.postMessage = () => {
      self.postMessage = working;
      throw new Error("Out of order.");
    };
  });
  await playMoves(page, "4");
  await replaced;
  await expect(discs(page)).toHaveCount(4);
});
