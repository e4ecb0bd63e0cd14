import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser";

export default defineConfig({
  testDir: "tests",
  workers: 1,
  forbidOnly: !!process.env.CI,
  // A site that does not start would otherwise wait out every test.
  maxFailures: 5,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions,
    // Caching the whole site for each test is slow. The tests of working offline allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  // A test runs on the desktop. The tag @phone moves it to the phone, and @both runs it on each.
  projects: [
    { name: "desktop", grepInvert: /@phone/, use: { viewport: { width: 1280, height: 720 } } },
    {
      name: "phone",
      grep: /@phone|@both/,
      use: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
    },
  ],
});
