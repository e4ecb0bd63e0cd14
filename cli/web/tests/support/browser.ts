import { execSync } from "node:child_process";

const FIND = "command -v chromium || command -v chromium-browser || command -v google-chrome";

/** The installed Chromium, so that Playwright downloads no browser. */
export const launchOptions = {
  executablePath: process.env.CONNECT4_CHROMIUM ?? execSync(FIND).toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
};
