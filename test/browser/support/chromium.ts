import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

export const onPath = (...names: string[]): string | undefined =>
  names
    .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, name)))
    .find(existsSync);

const findChromium = (): string | undefined =>
  process.env.CHROME_BIN ??
  // The headless shell opens a page in a third of the time.
  onPath(
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
  ) ??
  [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    chromium.executablePath(),
  ].find(existsSync);

/** The Chromium or Chrome on this machine, installed first if there is none. */
export const ensureChromium = (): string => {
  if (!findChromium()) {
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    const run = (command: string, ...args: string[]) =>
      execFileSync(command, args, { stdio: "inherit", env });
    if (process.getuid?.() === 0 && onPath("apt-get") && existsSync("/etc/debian_version")) {
      run("apt-get", "update", "-qq");
      run("apt-get", "install", "-y", "-qq", "chromium-headless-shell");
    } else run(process.execPath, "node_modules/playwright-core/cli.js", "install", "chromium");
  }
  const found = findChromium();
  if (!found) throw new Error("No Chromium was found. Set CHROME_BIN to its path.");
  return found;
};

export const FLAGS = ["--disable-gpu", "--disable-quic"];

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: ensureChromium(), args: FLAGS });

let shared: Promise<Browser> | undefined;

/** One browser serves all the test files that a worker runs. It goes when the worker does. */
export const sharedChromium = (): Promise<Browser> => (shared ??= launchChromium());
