import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";
import { onPath } from "./chromium.js";
import { request, startSession } from "./webdriver.js";
import { freePort } from "./server.js";

const isInstalled = (): boolean => Boolean(onPath("WebKitWebDriver") && onPath("Xvfb"));

export const NO_WEBKIT = "No WebKit was found. On Debian, install webkit2gtk-driver and xvfb.";

/** For `skip`: a contributor may do without WebKit, but CI may not. */
export const skipsWebKit = (): boolean => !isInstalled() && process.env.CI !== "true";

const stop = async (child: ChildProcess): Promise<void> => {
  if (child.kill()) await once(child, "exit");
};

/** WebKitGTK has no headless mode, so it gets a display of its own, and with that a clipboard. */
export const launchWebKit = async () => {
  if (!isInstalled()) throw new Error(NO_WEBKIT);
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1400x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(xvfb.stdout, "data");
  const home = mkdtempSync(join(tmpdir(), "rewind-arcade-webkit-"));
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    stdio: "ignore",
    env: {
      PATH: process.env.PATH,
      HOME: home,
      DISPLAY: `:${String(display).trim()}`,
      // Without a GPU, compositing is done in software at many times the cost.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  const stopAll = async (): Promise<void> => {
    await stop(driver);
    await stop(xvfb);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    const origin = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => request("GET", `${origin}/status`), { timeout: 60_000 });
    const page = await startSession(origin);
    return { page, close: () => page.close().finally(stopAll) };
  } catch (error) {
    await stopAll();
    throw error;
  }
};
