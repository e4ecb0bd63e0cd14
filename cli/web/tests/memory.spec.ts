import { column, expect, expectBook, test } from "./support";
import { launchOptions } from "./support/browser";

// 400 pages are 25 MiB, which is less than the table that the worker asks for.
const args = [...launchOptions.args, "--js-flags=--wasm-max-mem-pages=400"];
test.use({ launchOptions: { ...launchOptions, args } });

test("the table shrinks if memory is refused, and leaves room for the book", async ({ page }) => {
  await page.goto("./");
  await expect(column(page, 4)).toBeEnabled();
  const allocate = () => new WebAssembly.Memory({ initial: 401 }).buffer.byteLength;
  await expect(page.evaluate(allocate)).rejects.toThrow("RangeError");
  await expectBook(page);
});
