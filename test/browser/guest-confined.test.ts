import type { Frame, Page } from "playwright-core";
import { describe, expect, inject, onTestFinished, test } from "vitest";
import { SMALL_BOARD, SMALL_PIT } from "./fixtures/states.js";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { documentOf, startServer } from "./support/server.js";
import { useSite } from "./support/site.js";

const site = useSite();

const GAMES = `<colour-me seed="1" rows="6" cols="6" controls="all"></colour-me>
  <snake-pit seed="1" rows="8" cols="8" apples="2" tick-ms="10"></snake-pit>`;

/** Uses all that loads on demand: the solver, the autopilot, a level and a file. */
const playBoth = async (frame: Frame): Promise<void> => {
  const [flood, snake] = [gameOn(frame, "colour-me"), gameOn(frame, "snake-pit")];
  await flood.button("Hint").click();
  await flood.element.locator(".hinted").click();
  expect(await flood.get("eventCount")).toBe(1);
  const board = (await flood.part("board").boundingBox())!;
  expect(board.height, "the styles apply").toBeCloseTo(board.width, -1);

  await snake.press("Autopilot");
  await expect.poll(snake.status).toBe("won");
  await snake.set({ level: "maze", autopilot: false });
  expect((await snake.recording()).setup.walls.length).toBeGreaterThan(0);
  await flood.set({ src: site.server.serve("/board.txt", SMALL_BOARD) });
  expect((await flood.snapshot()).cells).toBe("01230123");
};

describe("both games play", () => {
  test("from another origin", async () => {
    const other = await startServer({ "/arcade/": inject("cdnDir") });
    onTestFinished(other.close);
    const scripts = ["colour-me", "snake-pit"].map(
      (tag) => `<script type="module" src="${other.origin}/arcade/${tag}.js"></script>`,
    );
    await playBoth((await site.open(scripts.join("") + GAMES, { entries: [] })).mainFrame());
  });

  test("under default-src 'self', with Trusted Types too", async () => {
    const policy = "default-src 'self'; require-trusted-types-for 'script'";
    const page = await site.open(GAMES, { headers: { "Content-Security-Policy": policy } });
    await playBoth(page.mainFrame());
  });

  test("in a sandboxed iframe, where saving says that it cannot", async () => {
    const url = site.server.serve("/framed.html", documentOf(GAMES));
    const page = await site.open(
      `<iframe sandbox="allow-scripts" src="${url}" width="700" height="1600"></iframe>`,
      { entries: [], viewport: { width: 800, height: 1700 } },
    );
    const frame = page.frames()[1]!;
    await playBoth(frame);
    const flood = gameOn(frame, "colour-me");
    await flood.set({ autosave: true });
    await flood.press("Save");
    expect(await flood.part("error").innerText()).toContain("storage is blocked");
    await flood.button("green").click();
    expect(await flood.get("eventCount")).toBe(1);
  });
});

test("the games ask only for their chunks and `src`, store nothing and add no global but Lit's", async () => {
  const page = await site.blank();
  const globals = (): Promise<string[]> => page.evaluate(() => Object.keys(window));
  await page.goto(site.server.serve("/bare.html", documentOf("", [])));
  const before = await globals();
  const paths: string[] = [];
  page
    .context()
    .on("request", (request) => paths.push(request.url().replace(site.server.origin, "")));
  await page.goto(site.server.serve("/games.html", documentOf(GAMES)));
  await playBoth(page.mainFrame());
  expect(paths.filter((path) => !/^\/(cdn\/.*\.js|favicon\.ico)$/.test(path))).toEqual([
    "/games.html",
    "/board.txt",
  ]);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({
    cookies: [],
    origins: [],
  });
  const added = (await globals()).filter((name) => !before.includes(name));
  expect(added.filter((name) => !/^(lit|reactiveElement|__playwright)/.test(name))).toEqual([]);
});

describe("text stays text", () => {
  const MARKUP = '<img src="/x"><b>Ann</b>';
  const markup = (page: Page) => page.locator("img, b").count();

  test.for(["colour-me", "snake-pit"])("in %s", async (tag) => {
    const page = await site.open(`<${tag}></${tag}>`, { before: listenToGames });
    const game = gameOn(page);
    await game.set({ player: MARKUP, messages: { restart: MARKUP } });
    expect(await game.part("title").innerText()).toContain(MARKUP);
    expect(await game.part("button").getByText(MARKUP).count()).toBe(1);

    await game.call("open", JSON.stringify({ ...SMALL_PIT, game: MARKUP }));
    expect(await game.part("error").innerText()).toContain("<b>Ann</b>");
    expect(await heard(page, "game-error")).toHaveLength(1);
    expect(await markup(page)).toBe(0);

    await game.call("open", JSON.stringify({ ...(await game.recording()), player: MARKUP }));
    expect(await markup(page)).toBe(0);
  });
});
