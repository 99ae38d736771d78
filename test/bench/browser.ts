import { rmSync } from "node:fs";
import type { Browser, CDPSession, Page } from "playwright-core";
import { buildToTemp } from "../browser/support/build.js";
import { launchChromium } from "../browser/support/chromium.js";
import { documentOf, startServer, type Server } from "../browser/support/server.js";

export type Build = "cdn" | "production";

export interface Bench {
  readonly browser: Browser;
  readonly server: Server;
  /** A page with this HTML, once its game has arrived. */
  open(body: string, entries?: string[], build?: Build): Promise<Page>;
}

export const PHONE = { width: 390, height: 844 };

type Builds = readonly Build[];

/** Serves each under its name: the scripts, or the arcade page. */
export const serving = async (builds: Builds, use: (server: Server) => Promise<void>) => {
  const folders = Object.fromEntries(builds.map((mode) => [`/${mode}/`, buildToTemp(mode)]));
  const server = await startServer(folders);
  try {
    await use(server);
  } finally {
    server.close();
    for (const folder of Object.values(folders)) rmSync(folder, { recursive: true });
  }
};

export const inChromium = (builds: Builds, measure: (bench: Bench) => Promise<void>) =>
  serving(builds, async (server) => {
    const browser = await launchChromium();
    const open = async (body: string, entries?: string[], build?: Build): Promise<Page> => {
      const page = await browser.newPage({ viewport: PHONE });
      await page.goto(server.serve("/page.html", documentOf(body, entries, build)));
      await page.locator("[status]").waitFor({ timeout: 120_000 });
      return page;
    };
    await measure({ browser, server, open }).finally(() => browser.close());
  });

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

export const TRACED = {
  categories: ["disabled-by-default-devtools.timeline", "devtools.timeline"],
};

/** The tasks on the page's own thread. */
export const tasksIn = (trace: Uint8Array): Task[] => {
  const { traceEvents } = JSON.parse(new TextDecoder().decode(trace));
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

export const tasksDuring = async (page: Page, action: () => Promise<unknown>): Promise<Task[]> => {
  const browser = page.context().browser()!;
  await browser.startTracing(page, TRACED);
  await action();
  return tasksIn(await browser.stopTracing());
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
