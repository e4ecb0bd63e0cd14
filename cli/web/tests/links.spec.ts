import type { Page } from "@playwright/test";
import {
  button,
  column,
  discs,
  expect,
  expectAccessible,
  headline,
  playMoves,
  test,
} from "./support";

/** Opens the link that one player has to send in the other's page. */
async function send(from: Page, to: Page) {
  await to.goto(await from.getByRole("textbox", { name: "The link for your friend" }).inputValue());
}

test("with no server, each move gives a link to send @both", async ({ page, browser }) => {
  const friend = await (await browser.newContext()).newPage();
  await page.goto("./#/friend");
  await button(page, "New game").click();
  await page.getByRole("textbox", { name: "Your name" }).fill("Zoë & <i>");
  await page.getByRole("radio", { name: "Swap opening" }).check();
  await button(page, "Start game").click();
  await playMoves(page, "127");
  await button(page, "Undo").click();
  await playMoves(page, "1");
  await page.reload();
  await expect(headline(page)).toHaveText("Now send the link");
  await expect(column(page, 4)).toBeDisabled();
  await expectAccessible(page);

  await send(page, friend);
  await button(friend, "Swap").click();
  await send(friend, page);
  await playMoves(page, "2");
  await send(page, friend);
  await expect(friend.getByText("You play Red, against Zoë & <i>.")).toBeVisible();
  await button(friend, "Resign").click();
  await button(friend, "Yes, resign").click();
  await expect(headline(friend)).toHaveText("You have lost");
  await send(friend, page);
  await expect(headline(page)).toHaveText("You have won!");
  await expect(discs(page)).toHaveCount(4);

  await button(page, "Rematch").click();
  await send(page, friend);
  await expect(headline(friend)).toHaveText("Place 3 opening discs");
  await friend.context().close();

  await page.goto("./#/friend?moves=4444444");
  await expect(page.getByText("in “moves”, move 7: column 4 is full")).toBeVisible();
});
