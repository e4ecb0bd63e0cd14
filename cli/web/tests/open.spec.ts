import type { Page } from "@playwright/test";
import { discs, expect, expectAccessible, test } from "./support";

const dialog = (page: Page) => page.getByRole("dialog", { name: "Open a position" });

/** Pastes into the page, as Ctrl+V does. */
async function paste(page: Page, text: string) {
  await expect(page.getByRole("button", { name: "Edit" })).toBeVisible();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

async function choose(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file" }).click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
}

test("one clear position opens as soon as it is pasted", async ({ page }) => {
  await page.goto("./#/analyse");
  await paste(page, ".......\n".repeat(4) + "..XO...\n..OXX..");
  await expect(page).toHaveURL(/moves=44533$/);
  await expect(page.getByText("just one order that reaches it")).toBeVisible();
  await paste(page, "https://example.org/c4/#/review?v=1&size=9x6c5&moves=991&move=2\n");
  await expect(page).toHaveURL(/#\/analyse\?v=1&size=9x6c5&moves=991$/);
  await page.goBack();
  await expect(discs(page)).toHaveCount(5);
});

test("a file that is dropped on the page opens", async ({ page }) => {
  await page.goto("./#/analyse");
  await expect(page.getByRole("button", { name: "Edit" })).toBeVisible();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["44533\r\n"], "game.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(page).toHaveURL(/moves=44533$/);
});

test("an ambiguous paste is refused, with a button for each reading", async ({ page }) => {
  await page.goto("./#/analyse");
  for (const [base, moves] of [
    [0, "44533"],
    [1, "33422"],
  ]) {
    await paste(page, "[3, 3, 4, 2, 2]");
    await expect(dialog(page)).toContainText(/ambiguous.*33422.*44533/);
    await expect(dialog(page).getByRole("button", { name: "Open" })).toBeDisabled();
    await page.getByRole("button", { name: `Columns count from ${base}` }).click();
    await dialog(page).getByRole("button", { name: "Open" }).click();
    await expect(page).toHaveURL(new RegExp(`moves=${moves}$`));
  }
});

test("what is pasted from a chat opens whole", async ({ page }) => {
  const rows = [...Array<string>(4).fill("⚪".repeat(7)), "⚪⚪🔴🟡⚪⚪⚪", "⚪⚪🟡🔴🔴⚪⚪"];
  for (const [text, query] of [
    [`Ann: ${rows.join("\n")}`, "moves=44533"],
    [`[21:40] Ann: ${rows.join("\n")} 21:41`, "moves=44533"],
    [rows.map((row) => `> ${row}`).join("\n"), "moves=44533"],
    ["Ann: see https://example.org/#/analyse?v=1&size=9x8&moves=559, ok?", "size=9x8&moves=559"],
    ["9x8:556454:y", "size=9x8&starter=yellow&moves=556454"],
  ] as const) {
    await page.goto("./#/analyse?v=1&moves=1");
    await expect(discs(page)).toHaveCount(1);
    await paste(page, text);
    await expect(page).toHaveURL(new RegExp(`v=1&${query}$`));
  }
});

test("several positions may be one game, and a size may be given @both", async ({ page }) => {
  await page.goto("./#/analyse");
  await paste(page, "4\n4\n5");
  await expect(dialog(page)).toContainText("it may be one game, 4 4 5, or 3 positions");
  await expectAccessible(page);
  await page.getByRole("button", { name: "It is all one game" }).click();
  await expect(dialog(page)).toContainText("Yellow to move 3 discs");

  await dialog(page).getByLabel("Moves, a board").fill("4489");
  await page.getByRole("button", { name: "Give another size" }).click();
  await page.keyboard.type("9x7");
  await expect(dialog(page)).toContainText("4 discs, 9x7");
  await dialog(page).getByRole("button", { name: "Open" }).click();
  await expect(page).toHaveURL(/size=9x7&moves=4489$/);
});

test("a file of several positions offers a choice, and text stays text", async ({ page }) => {
  await page.goto("./#/analyse");
  await page.getByRole("button", { name: "Open" }).click();
  await choose(page, "big.txt", Buffer.alloc(2_000_001, "4"));
  await expect(dialog(page)).toContainText("big.txt is larger than 2 MB");

  const table = "\ufeffname;moves\r\nAnn;44533\r\nBob;<img src=x>\r\nCy;1234\r\n";
  await choose(page, "<b>club.csv", Buffer.from(table, "utf16le"));
  await expect(dialog(page)).toContainText("<b>club.csv");
  await expect(dialog(page)).toContainText("Line 3:");
  await expect(dialog(page).locator("img")).toHaveCount(0);
  await page.getByRole("button", { name: "Line 4" }).click();
  await expect(page).toHaveURL(/moves=1234$/);
});

test.describe(() => {
  test.use({ allowedErrors: /503/ });

  test("a reader that fails to download is said, and tried again", async ({ page, host }) => {
    const allow = host.refuse(/formats.*\.wasm/);
    await page.goto("./#/analyse");
    await paste(page, "44533");
    await expect(dialog(page)).toContainText("could not be loaded");
    allow();
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(discs(page)).toHaveCount(5);
  });
});

test("a reader whose download stalls is given up, said, and tried again", async ({ page }) => {
  await page.clock.install();
  await page.route(/formats.*\.wasm/, () => undefined, { times: 1 });
  const asked = page.waitForRequest(/formats.*\.wasm/);
  await page.goto("./#/analyse");
  await paste(page, "44533");
  await asked;
  await page.clock.fastForward(61_000);
  await expect(dialog(page)).toContainText("could not be loaded");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(discs(page)).toHaveCount(5);
});
