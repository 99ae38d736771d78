import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { sharedChromium } from "./chromium.js";
import { documentOf, startServer, type Server } from "./server.js";

export interface OpenOptions extends BrowserContextOptions {
  /** The CDN entries to load; both games by default. */
  entries?: string[];
  headers?: Record<string, string>;
  /** Runs in the page before any of its scripts. */
  before?: () => void;
  /** Console messages that this test provokes on purpose. Any other fails it. */
  allowed?: RegExp;
}

export interface Site {
  readonly server: Server;
  readonly browser: Browser;
  /** A page in a fresh profile, watched for console noise and closed after the test. */
  blank(options?: OpenOptions): Promise<Page>;
  /** Such a page, with this HTML in its body, once its games are ready. */
  open(body: string, options?: OpenOptions): Promise<Page>;
}

export const gamesReady = (page: Page): Promise<unknown> =>
  page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll("colour-me, snake-pit")].map((game) => game.updateComplete),
    ),
  );

/** Gives a test file a browser, and a server with the built package under `/cdn/`. */
export const useSite = (folders: () => Record<string, string> = () => ({})): Site => {
  let browser: Browser;
  let server: Server;
  let pageCount = 0;
  const noise: string[] = [];

  beforeAll(async () => {
    browser = await sharedChromium();
    server = await startServer({ "/cdn/": inject("cdnDir"), ...folders() });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(noise.splice(0), "the console").toEqual([]);
  });
  afterAll(() => server.close());

  const blank = async ({ before, allowed, ...options }: OpenOptions = {}): Promise<Page> => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 900 },
      ...options,
    });
    const hear = (text: string) => allowed?.test(text) || noise.push(text);
    context.on("console", (message) => hear(message.text()));
    context.on("weberror", (error) => hear(String(error.error())));
    if (before) await context.addInitScript(before);
    return context.newPage();
  };

  return {
    get server() {
      return server;
    },
    get browser() {
      return browser;
    },
    blank,
    open: async (body, options = {}) => {
      const page = await blank(options);
      const html = documentOf(body, options.entries);
      await page.goto(server.serve(`/page-${++pageCount}.html`, html, options.headers));
      await gamesReady(page);
      return page;
    },
  };
};
