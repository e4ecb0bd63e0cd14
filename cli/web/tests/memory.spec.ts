import { column, expect, expectBook, test } from "./support";
import { launchOptions } from "./support/browser";

// 640 pages are 40 MiB, which would hold the full table, but not the books as well.
const args = [...launchOptions.args, "--js-flags=--wasm-max-mem-pages=640"];
test.use({ launchOptions: { ...launchOptions, args }, serviceWorkers: "allow" });

test("the table shrinks if memory is refused, and leaves room for the book", async ({ page }) => {
  await page.goto("./");
  await expect(column(page, 4)).toBeEnabled();
  const allocate = () => new WebAssembly.Memory({ initial: 641 }).buffer.byteLength;
  await expect(page.evaluate(allocate)).rejects.toThrow("RangeError");
  // The full book is kept only once the worker has taken it.
  await expect(page.getByText("Works offline")).toBeVisible();
  await expectBook(page);
});
