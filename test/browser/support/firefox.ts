import { existsSync } from "node:fs";
import { launch, type Browser } from "puppeteer-core";
import { onPath } from "./chromium.js";

/** The Firefox on this machine, if there is one. */
export const findFirefox = (): string | undefined =>
  process.env.FIREFOX_BIN ??
  onPath("firefox-esr", "firefox") ??
  [
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ].find(existsSync);

export const NO_FIREFOX = "No Firefox was found. Install it, or set FIREFOX_BIN to its path.";

/** For `skip`: a contributor may do without Firefox, but CI may not. */
export const skipsFirefox = (): boolean => !findFirefox() && process.env.CI !== "true";

/** Puppeteer drives a stock Firefox; Playwright needs a patched one. */
export const launchFirefox = async (): Promise<Browser> => {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error(NO_FIREFOX);
  return launch({ browser: "firefox", executablePath, timeout: 120_000 });
};
