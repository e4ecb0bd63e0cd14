import type { Browser, Page } from "@playwright/test";
import jsQR from "jsqr";
import {
  button,
  column,
  discs,
  expect,
  expectAccessible,
  headline,
  playMoves,
  test as base,
} from "./support";
import { fixture, seedStorage } from "./support/storage";
import { Server } from "./support/server";

const test = base.extend<{ server: Server; visitor: () => Promise<Page> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  server: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.address),
  // Each visitor has a browser context, and so a store, of their own.
  visitor: async ({ browser }, use) => {
    const contexts: Awaited<ReturnType<Browser["newContext"]>>[] = [];
    await use(async () => {
      contexts.push(await browser.newContext());
      return contexts.at(-1)!.newPage();
    });
    for (const context of contexts) await context.close();
  },
});

async function invite(page: Page, ...choices: string[]) {
  await page.goto("./");
  await page.getByRole("link", { name: "Play a friend" }).click();
  await button(page, "New game").click();
  await page.getByRole("textbox", { name: "Your name" }).fill("<b>Ann</b>");
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
  await button(page, "Get the link").click();
  return page.getByRole("textbox", { name: "Invitation" }).inputValue();
}

async function join(page: Page, link: string) {
  await page.goto(link);
  await expect(page.getByRole("dialog")).toContainText("<b>Ann</b> invites you to play Yellow");
  await page.getByRole("textbox", { name: "Your name" }).fill("Bob");
  await page.keyboard.press("Enter");
  await expect(page).not.toHaveURL(/invitation/);
  return page;
}

async function playInTurn(first: Page, second: Page, moves: string) {
  for (const [index, digit] of [...moves].entries())
    await playMoves(index % 2 ? second : first, digit);
}

async function scan(page: Page) {
  const pixels = await page
    .getByRole("img", { name: "QR code" })
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const canvas = new OffscreenCanvas(300, 300).getContext("2d")!;
      canvas.drawImage(image, 0, 0, 300, 300);
      return btoa(
        Array.from(canvas.getImageData(0, 0, 300, 300).data, (it) => String.fromCharCode(it)).join(
          "",
        ),
      );
    });
  return jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), 300, 300)?.data;
}

test("two friends play, are watched, and go on to a rematch and the review @both", async ({
  page,
  visitor,
  server,
}) => {
  const link = await invite(page, "5+3");
  expect(await scan(page)).toBe(link);
  await expectAccessible(page);
  const friend = await join(await visitor(), link);
  await expect(headline(page)).toHaveText("Your move");
  await expect(headline(friend)).toHaveText("<b>Ann</b> to move");
  await expect(page.getByRole("main")).not.toContainText(/Hint|Analyse|Review/);

  // The invitation is spent, so whoever else has it can only watch.
  const spectator = await visitor();
  await spectator.goto(link);
  await playInTurn(page, friend, "1212");
  await expect(discs(spectator)).toHaveCount(4);
  await expect(column(spectator, 1)).toBeDisabled();
  await button(friend, "Take back").click();
  await expect(button(page, "Accept")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, "Accept").click();
  await expect(discs(friend)).toHaveCount(3);
  await playInTurn(friend, page, "2121");
  await expect(headline(page)).toHaveText("You have won!");
  await expect(headline(friend)).toHaveText("You have lost");
  await expect(headline(spectator)).toHaveText("<b>Ann</b> has won");

  await button(friend, "Rematch").click();
  await button(page, "Accept").click();
  await playInTurn(friend, page, "44");
  await button(page, "Offer draw").click();
  await button(friend, "Decline").click();
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(friend.getByRole("main")).toContainText("Red resigned.");
  await expect(friend.getByRole("definition")).toHaveText(["1", "0", "1"]);

  const token = /"token":"(\w+)"/.exec(
    await page.evaluate(() => localStorage.getItem("connect4:seats")!),
  )![1]!;
  expect([link, page.url(), server.log].join()).not.toContain(token);
  await page.getByRole("main").getByRole("link", { name: "Review" }).click();
  await expect(page).toHaveTitle("Review · Connect4");
  await expect(discs(page)).toHaveCount(2);
});

test("version 1 of the seats, of a clock and of the later settings opens", async ({ page }) => {
  await seedStorage(page, fixture("seats-1"));
  await page.goto("./");
  await expect(headline(page)).toHaveText("Ann hat gewonnen");
  await expect(page.getByRole("main")).toContainText("Weiß hat die Zeit überschritten.");
  await expect(page.getByRole("timer")).toHaveText(["2:05", "0:00"]);

  const asked: string[] = [];
  await page.route("**/api/games/*", (route) => {
    asked.push(route.request().url().split("/").at(-1)!);
    return route.fulfill({ body: "" });
  });
  await page.goto("./#/friend");
  await expect.poll(() => asked.sort()).toEqual(["hosted", "joined"]);
});

test.describe("nothing is lost", () => {
  test.use({ allowedErrors: /Failed to load resource|WebSocket connection/ });

  test("by a second tab, a lost answer, a lost connection or a killed server", async ({
    page,
    context,
    visitor,
    server,
  }) => {
    const friend = await join(await visitor(), await invite(page, "1+1"));
    const tab = await context.newPage();
    await tab.goto("./#/friend");
    await tab.getByRole("link", { name: "Your move against Bob" }).click();
    await playInTurn(tab, friend, "44");
    await expect(discs(page)).toHaveCount(2);
    await tab.close();

    await page.route("**/actions", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await playMoves(page, "5");
    await context.setOffline(true);
    await playMoves(friend, "5");
    await context.setOffline(false);
    await playMoves(page, "1");
    await expect(discs(friend)).toHaveCount(5);

    await server.kill();
    await expect(page.getByText("The connection is lost")).toBeVisible();
    await server.start();
    await expect(friend.getByText("You play Yellow, against")).toBeVisible();
    await playInTurn(friend, page, "12");
    await page.reload();
    for (const player of [page, friend]) await expect(discs(player)).toHaveCount(7);
    await expect(page.getByRole("timer", { name: "Yellow's time" })).toHaveText(/0:5\d|1:0\d/);
  });

  test("by a lost answer to joining, and a game that is gone says so", async ({
    page,
    visitor,
  }) => {
    const [link, friend] = [await invite(page, "Pie rule"), await visitor()];
    await friend.route("**/seats", (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await join(friend, link);
    await playMoves(page, "4");
    await button(friend, "Swap").click();
    await playInTurn(page, friend, "12");
    await expect(column(page, 1)).toHaveAccessibleName(/from the bottom: yellow/);
    await expect(friend.getByText("You play Red")).toBeVisible();

    await page.goto("./#/friend?game=gone");
    await expect(page.getByText("There is no such game")).toBeVisible();
  });
});

test("two friends play PopOut", async ({ page, visitor }) => {
  const guest = await join(await visitor(), await invite(page, "PopOut"));
  await playInTurn(page, guest, "45");
  await button(page, "Pop column 4").click();
  await button(guest, "Pop column 5").click();
  await playMoves(page, "1");
  for (const player of [page, guest]) await expect(discs(player)).toHaveCount(1);
});
