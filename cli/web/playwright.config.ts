import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.CONNECT4_PORT ?? 4180);
const baseURL = `http://localhost:${port}/some/folder/`;
const executablePath =
  process.env.CONNECT4_CHROMIUM ??
  execSync("command -v chromium || command -v chromium-browser || command -v google-chrome")
    .toString()
    .trim();

export default defineConfig({
  testDir: "tests",
  workers: 1,
  forbidOnly: !!process.env.CI,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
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
  webServer: { command: `node tests/support/serve.js ${port}`, url: baseURL },
});
