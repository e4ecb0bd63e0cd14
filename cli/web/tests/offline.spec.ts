import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { discs, expect, expectBook, playMoves, test } from "./support";
import { DIST, type Host } from "./support/host";

test.use({ serviceWorkers: "allow", allowedErrors: /Failed to load resource|fetching the script/ });

async function visit(page: Page, address = "./") {
  await page.goto(address);
  await expect(page.getByText("Works offline")).toBeVisible();
}

/** Serves another version of the site, whose page can be told from the first. */
function release(host: Host) {
  const digest = (text: string) => createHash("md5").update(text).digest("hex");
  const before = readFileSync(join(DIST, "index.html"), "utf8");
  const after = before.replace("<body>", '<body id="new">');
  const worker = readFileSync(join(DIST, "sw.js"), "utf8").replace(digest(before), digest(after));
  host.answer(/^\/(index\.html)?$/, (response) => {
    response.setHeader("content-type", "text/html").end(after);
  });
  host.answer(/sw\.js/, (response) => {
    response.setHeader("content-type", "text/javascript").end(worker);
  });
}

test("after one visit, every screen and the book work offline @phone", async ({
  page,
  host,
  context,
}) => {
  await visit(page);
  await page.close();
  host.stop();
  await context.setOffline(true);

  const later = await context.newPage();
  await visit(later, "./?from=a-link");
  await expectBook(later);
  await playMoves(later, "4");
  await expect(discs(later)).toHaveCount(2);
  for (const name of ["Analyse", "Review", "Puzzles", "Lessons"]) {
    await later.getByRole("navigation", { name: "Screens" }).getByRole("link", { name }).click();
    await expect(later).toHaveTitle(`${name} · Connect4`);
    await expect(later.locator(".page, .stage")).toBeVisible();
  }
  await later.getByRole("link", { name: "Analyse", exact: true }).click();
  await later.getByRole("button", { name: "Share" }).click();
  await expect(later.getByRole("img", { name: "The picture" })).toBeVisible();
  await expect(later.locator(".notice")).toHaveCount(0);
});

test("the manifest names an app in the site's own folder", async ({ page, context, host }) => {
  await page.goto("./");
  const session = await context.newCDPSession(page);
  const { manifest, errors } = await session.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({
    scope: host.address,
    startUrl: host.address,
    display: "kStandalone",
  });
  expect(manifest.icons).toHaveLength(3);
  for (const { url } of manifest.icons!) await expect(await page.request.get(url)).toBeOK();
});

test("two copies on one host both work offline", async ({ page, host }) => {
  await visit(page);
  await visit(page, "/another/folder/");
  const requests = host.requests.length;
  host.refuse(/./);
  await visit(page);
  expect(host.requests.slice(requests).filter((path) => path !== "/sw.js")).toEqual([]);
});

test("an update waits for the user, and downloads no book again", async ({ page, host }) => {
  await visit(page);
  release(host);
  host.requests.length = 0;
  await visit(page);
  await playMoves(page, "4");
  await expect(discs(page)).toHaveCount(2);
  const update = page.getByRole("button", { name: "Update" });
  await expect(update).toBeVisible();
  await expect(page.locator("#new")).toHaveCount(0);

  await update.click();
  await expect(page.locator("#new")).toBeVisible();
  await expect(discs(page)).toHaveCount(2);
  await expect(page.getByText("Works offline")).toBeVisible();
  expect(host.requests.filter((path) => path.endsWith(".book"))).toEqual([]);
});

test("a kept book that is damaged is downloaded again", async ({ page, host }) => {
  await visit(page);
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).find((name) => name.includes("book"))!);
    for (const request of await cache.keys()) await cache.put(request, new Response("damaged"));
  });
  await visit(page);
  host.stop();
  await visit(page);
  await expectBook(page);
});
