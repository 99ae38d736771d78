import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, inject, test } from "vitest";
import { solveColourMe } from "../../src/core/index.js";
import stored from "../release/stored.json";
import { expectMigrationAndSaves } from "./support/migration.js";
import { documentOf, startServer, type Server } from "./support/server.js";
import { FORGIVING } from "./support/steering.js";
import type { WebDriverPage } from "./support/webdriver.js";
import { launchWebKit, NO_WEBKIT, skipsWebKit } from "./support/webkit.js";

if (skipsWebKit()) console.warn(`Skipped: ${NO_WEBKIT}`);

describe.skipIf(skipsWebKit())("in WebKit", () => {
  let webKit: Awaited<ReturnType<typeof launchWebKit>>;
  let page: WebDriverPage;
  let server: Server;

  beforeAll(async () => {
    webKit = await launchWebKit();
    page = webKit.page;
  });
  afterAll(() => webKit?.close());
  // A new port is a new origin, with empty storage.
  beforeEach(async () => {
    server = await startServer({ "/cdn/": inject("cdnDir"), "/site/": inject("siteDir") });
  });
  afterEach(async () => {
    const errors = await page.evaluate(() => window.errors);
    await page.goto("about:blank");
    server.close();
    expect(errors).toEqual([]);
  });

  const visit = async (url: string) => {
    await page.goto(url);
    await page.evaluate(() => {
      window.errors = [];
      for (const type of ["error", "unhandledrejection", "game-error"]) {
        addEventListener(type, ({ message, reason, detail }) =>
          window.errors.push(message ?? detail?.message ?? String(reason)),
        );
      }
    });
    await page.find("#game[status]");
  };
  const open = (body: string, entries?: string[]) =>
    visit(
      server.serve("/page.html", documentOf(`<div style="width: 500px">${body}</div>`, entries)),
    );
  const get = (name: string) => page.evaluate((key) => window.game[key], name);
  const poll = (name: string) => expect.poll(() => get(name));
  const styleOf = async (selector: string, property: string) =>
    page.evaluate(
      (element, name) => getComputedStyle(element).getPropertyValue(name),
      await page.find(selector),
      property,
    );
  const fromMenu = async (label: string) => {
    await page.click("#game >>> button", "Menu");
    expect(parseFloat(await styleOf("#game >>> [part=menu] button", "height"))).toBeLessThan(60);
    await page.click("#game >>> [part=menu] button", label);
  };
  /** The keys that win the ColourMe board. */
  const winningKeys = async () =>
    solveColourMe((await get("recording")).setup).moves.map((colour) => String(colour + 1));

  /** A page may read the clipboard only as the user pastes. */
  const pasted = async (): Promise<string> => {
    await page.evaluate(() =>
      document.body.appendChild(document.createElement("textarea")).focus(),
    );
    await page.press("Control+v");
    await expect.poll(() => page.evaluate(() => document.activeElement.value)).not.toBe("");
    return page.evaluate(() => document.activeElement.value);
  };

  test("ColourMe is played by keys and clicks, and saved, loaded and opened from its menu", async () => {
    await open(
      '<colour-me id="game" seed="1" rows="6" cols="6" controls="all" autosave></colour-me>',
    );
    expect(await styleOf("#game >>> .cells", "fill")).toBe("rgb(86, 180, 233)");
    expect(await styleOf("#game >>> button", "-webkit-user-select")).toBe("none");
    const [first, second, ...rest] = await winningKeys();
    await page.click("#game >>> [part=colour]", first);
    await page.press(second);
    await poll("eventCount").toBe(2);
    const saved = await get("snapshot");

    await fromMenu("Save");
    await page.click("#game >>> button", "Undo");
    await poll("eventCount").toBe(1);
    await page.press("n");
    await page.find("#game >>> button", "Bring back");
    await fromMenu("Load");
    await poll("snapshot").toEqual(saved);
    await visit(`${server.origin}/page.html`);
    await poll("snapshot").toEqual(saved);

    await page.click("#game >>> button", "Hint");
    await page.find("#game >>> .hinted");
    await page.press(...rest);
    await page.find("#game >>> [part=outcome]", "You win");

    await page.chooseFile("#game", "test/recordings/colour-me-loss.json");
    await poll("status").toBe("lost");
  });

  test("what each release stored is migrated, and saves work", async () => {
    await expectMigrationAndSaves(page, server);
    await open('<colour-me id="game"></colour-me>');
  });

  test("an arcade in a frame on another site says that its records will be discarded", async () => {
    await visit(`${server.origin}/site/?game=colour-me`);
    expect(await page.evaluate(() => document.body.textContent)).not.toContain("when it quits");

    // The page around the frame cannot read it, so a script in the frame sends its text out.
    const reporter = `<script>setInterval(() => parent.postMessage(document.body.textContent, "*"), 50)</script>`;
    const html = readFileSync(`${inject("siteDir")}/index.html`, "utf8");
    const framed = server.serve("/site/framed.html", html.replace("</head>", `${reporter}</head>`));
    const portal = `<script>errors = []; onmessage = ({ data }) => (window.text = data)</script><iframe src="${framed}?game=colour-me"></iframe>`;
    await page.goto(
      server.serve("/portal.html", documentOf(portal, [])).replace("127.0.0.1", "localhost"),
    );
    const text = () => page.evaluate(() => window.text);
    await expect.poll(text).toContain("discards your records and games when it quits");
    expect(await text()).not.toContain("Home Screen");
  });

  test("an arcade moves an earlier release's records into its database", async () => {
    const key = "rewind-arcade:page";
    await visit(`${server.origin}/site/?game=colour-me`);
    await page.evaluate(
      (key, text) => localStorage.setItem(key, text),
      key,
      stored.page.storage[key],
    );
    await visit(`${server.origin}/site/?game=colour-me`);
    await expect.poll(() => page.evaluate((key) => localStorage.getItem(key), key)).toBeNull();
    await visit(`${server.origin}/site/?game=colour-me`);
    expect(await page.evaluate(() => document.title)).toContain(stored.page.player);
  });

  test("SnakePit is steered, paused and rewound, and its autopilot wins", async () => {
    const options = 'seed="1" rows="8" cols="8" apples="2" tick-ms="30" controls="all"';
    await open(`<snake-pit id="game" ${options}></snake-pit>`);
    await page.click("#game >>> [part=board]");
    await page.press("ArrowUp");
    await poll("snapshot").toMatchObject({ status: "lost", direction: "up" });
    const wall = (canvas) => canvas.getContext("2d").getImageData(2, 2, 1, 1).data.join();
    expect(await page.evaluate(wall, await page.find("#game >>> canvas"))).toBe("255,224,20,255");

    await page.keyDown("b");
    await poll("snapshot").toMatchObject({ ticks: 0 });
    await page.keyUp("b");
    await poll("snapshot").toMatchObject({ status: "lost" });
    expect(await get("recording")).toMatchObject({ assisted: true });

    await fromMenu("Restart");
    await fromMenu("Autopilot");
    await poll("status").toBe("won");

    const src = server.serve("/forgiving.json", JSON.stringify(FORGIVING));
    await open(`<snake-pit id="game" src="${src}"></snake-pit>`);
    await page.click("#game >>> [part=pad] [aria-label=Down]");
    await poll("snapshot").toMatchObject({ status: "playing", direction: "down" });
    await page.press("Space");
    await poll("status").toBe("paused");
  });

  test("a kit game is played, and listed in the debugger", async () => {
    server.serve("/cdn/games.js", readFileSync("test/browser/fixtures/kit-games.js", "utf8"));
    const body = '<turn-game id="game"></turn-game><time-travel for="game"></time-travel>';
    await open(body, ["games", "time-travel"]);
    await page.click("#game >>> b");
    await page.press("a", "s", "a");
    await page.click("#game >>> button", "Undo");
    await page.find("#game >>> dd", "2");
    await page.find("time-travel >>> .row .times", "×2");
  });

  test("the page's debugger scrubs, edits, copies a test, and hears Escape after a click", async () => {
    await visit(`${server.origin}/site/?preset=small-fair`);
    const keys = await winningKeys();
    await page.press(...keys.slice(0, 4));
    await page.click("[role=switch]");
    await page.click(".debugger >>> [type=range]");
    await poll("cursor").toBe(2);
    await page.press("ArrowRight");
    await poll("cursor").toBe(3);
    await page.click(".debugger >>> button", "Skip");
    await page.find(".debugger >>> .branch[aria-current=true]", "Skipped 3");

    await page.click(".debugger >>> button", "Edit");
    await page.find(".debugger >>> #draft:focus");
    await page.click(".debugger >>> button", "Copy as test");
    await page.find(".debugger >>> .answer", "The test is on the clipboard");
    await page.press("Escape");
    await page.find(".debugger >>> [part=events]:not(:has(#draft))");
    expect(await pasted()).toContain("after event 2");
  });

  test.each(["board", "replay"])("the page copies a %s link, which opens", async (kind) => {
    await visit(`${server.origin}/site/?preset=small-fair`);
    await page.press(...(await winningKeys()).slice(0, 3));
    await poll("eventCount").toBe(3);
    const { setup, events } = await get("recording");
    await page.click("button", `Copy ${kind} link`);
    await page.find("[role=status]", "Copied.");
    const link = await pasted();

    await page.goto("about:blank");
    await visit(link);
    await poll("recording").toMatchObject({ setup, events: kind === "board" ? [] : events });
    if (kind === "board") return;
    await page.click("time-travel >>> [part~=play]");
    await poll("cursor").toBe(3);
  });
});
