import { rmSync } from "node:fs";
import type { Browser, CDPSession, Page } from "playwright-core";
import { buildToTemp } from "../browser/support/build.js";
import { launchChromium } from "../browser/support/chromium.js";
import { documentOf, startServer, type Server } from "../browser/support/server.js";

export interface Bench {
  readonly browser: Browser;
  readonly server: Server;
  /** A page with this HTML, once its game has arrived. */
  open(body: string, entries?: string[]): Promise<Page>;
}

export const PHONE = { width: 390, height: 844 };

/** Serves the scripts at `/cdn/` and, if it is asked for, the arcade page at `/production/`. */
export const inChromium = async (
  builds: readonly ("cdn" | "production")[],
  measure: (bench: Bench) => Promise<void>,
): Promise<void> => {
  const folders = Object.fromEntries(builds.map((mode) => [`/${mode}/`, buildToTemp(mode)]));
  const server = await startServer(folders);
  const browser = await launchChromium();
  const open = async (body: string, entries?: string[]): Promise<Page> => {
    const page = await browser.newPage({ viewport: PHONE });
    await page.goto(server.serve("/page.html", documentOf(body, entries)));
    await page.locator("[status]").waitFor({ timeout: 120_000 });
    return page;
  };
  try {
    await measure({ browser, server, open });
  } finally {
    await browser.close();
    server.close();
    for (const folder of Object.values(folders)) rmSync(folder, { recursive: true });
  }
};

/** Chromium keeps a core busy to do this, so only one page is slowed at a time. */
export const slowed = async (page: Page, rate: number): Promise<CDPSession> => {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate });
  return session;
};

/** Processor time of the page's own thread, in milliseconds. Other processes do not add to it. */
export const busyDuring = async (page: Page, action: () => Promise<unknown>): Promise<number> => {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration")!.value;
  };
  const before = await busy();
  await action();
  return (await busy()) - before;
};

export interface Task {
  readonly ms: number;
  readonly processorMs: number;
  /** Whether the page called `console.timeStamp` in it. */
  readonly isStamped: boolean;
}

/** The tasks on the page's own thread. */
export const tasksDuring = async (page: Page, action: () => Promise<unknown>): Promise<Task[]> => {
  const browser = page.context().browser()!;
  const categories = ["disabled-by-default-devtools.timeline", "devtools.timeline"];
  await browser.startTracing(page, { categories });
  await action();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const stamps = traceEvents.filter(({ name }) => name === "TimeStamp");
  return traceEvents
    .filter(({ name, dur }) => name === "RunTask" && dur)
    .filter(({ pid, tid }) => threads.some((each) => each.pid === pid && each.tid === tid))
    .map(({ ts, dur, tdur = dur }) => ({
      ms: dur / 1000,
      processorMs: tdur / 1000,
      isStamped: stamps.some((stamp) => stamp.ts >= ts && stamp.ts <= ts + dur),
    }));
};

/** Milliseconds from a key to the end of the next frame, slowed four times. Any animation then ends. */
export const keyToFrame = async (page: Page, key: string): Promise<number> => {
  await page.evaluate(() => {
    window.painted = new Promise((resolve) => {
      const pressed = (): void => {
        const start = performance.now();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - start);
        requestAnimationFrame(() => port2.postMessage(0));
      };
      addEventListener("keydown", pressed, { capture: true, once: true });
    });
  });
  const session = await slowed(page, 4);
  await page.keyboard.press(key);
  const ms = await page.evaluate(() => window.painted);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  await page.waitForTimeout(500);
  return ms;
};
