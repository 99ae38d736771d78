import { readFileSync } from "node:fs";
import { expect, inject, test } from "vitest";
import { snippet, snippets } from "../package/snippets.js";
import { corner, START, ticks } from "../support/games.js";
import { canvasColours, PICTURE_COLOUR, SQUARE_PICTURE } from "./fixtures/canvas.js";
import { play } from "./fixtures/states.js";
import { gameOn } from "./support/game.js";
import { documentOf } from "./support/server.js";
import { gamesReady, useSite } from "./support/site.js";

const site = useSite(() => ({ "/arcade/": inject("cdnDir") }));

const GAMES = "<colour-me></colour-me><snake-pit></snake-pit>";

test("the guides to embedding have no snippet without a test", () => {
  expect(snippets.map(({ heading, language }) => `${heading}: ${language}`)).toEqual([
    // Run by test/package/install.check.ts.
    ...["From a tarball: sh", "From git: sh", "Copy the scripts: sh"],
    ...["One game in an article: html", "Several elements on one page: html"],
    "Let the game choose its height: css",
    // Run by frameworks.test.ts.
    ...["A bundler: ts", "React: tsx"],
    // Compiled by test/package/install.check.ts.
    "A kit game's tag: tsx",
    ...["Rendering on a server: tsx", "Vue: js", "Vue: vue"],
    // Run by tutorial-doc.test.ts.
    "Your own game with no bundler: html",
    ...["Theming: css", "A branded widget: html", "Translate the text: html"],
  ]);
});

const [README_EMBED, README_DEBUGGER] = [
  ...readFileSync("README.md", "utf8").matchAll(/```html\n(.*?)```/gs),
].map(([, html]) => html);

const ARTICLES = [
  README_EMBED,
  README_EMBED.replaceAll("colour-me", "snake-pit"),
  snippet("One game in an article", "html"),
];
const SCREENS = [
  [320, 568],
  [375, 667],
  [667, 375],
  [1280, 900],
];

test.for(ARTICLES.flatMap((html) => SCREENS.map(([width, height]) => ({ html, width, height }))))(
  "a snippet for an article needs one request, and moves nothing, at $width × $height: %#",
  async ({ html, width, height }) => {
    const page = await site.blank({ viewport: { width, height }, hasTouch: width < 700 });
    let letThrough;
    const held = new Promise((resolve) => (letThrough = resolve));
    const scripts = [];
    await page.route("**/*.js", async (route) => {
      scripts.push(route.request().url());
      await held;
      await route.continue();
    });
    const article = documentOf(`<p>Before</p>${html}<p id="after">After</p>`, []);
    await page.goto(site.server.serve("/article.html", article), { waitUntil: "commit" });
    const reserved = await page.locator("#after").boundingBox();
    letThrough();
    await page.waitForSelector("[status]");
    await gamesReady(page);
    const game = gameOn(page);
    const [host, card] = [await game.element.boundingBox(), await game.part("frame").boundingBox()];
    expect([await page.locator("#after").boundingBox(), scripts.length]).toEqual([reserved, 1]);
    expect(card.y + card.height).toBeLessThanOrEqual(host.y + host.height + 0.5);
    expect((await game.part("board").boundingBox()).height).toBeGreaterThan(200);
  },
);

test("the README's debugger follows the README's game, which fetches a hint from beside its script", async () => {
  const page = await site.open(README_EMBED + README_DEBUGGER, { entries: [] });
  const game = gameOn(page);
  await game.element.locator('[part=colour][aria-disabled="false"]').first().click();
  await page.getByRole("slider").press("Home");
  expect([await game.get("cursor"), await game.get("eventCount")]).toEqual([0, 1]);
  await expect.poll(() => game.part("advice").innerText()).toMatch(/Par|Best known/);
});

test("the shared scripts play both games", async () => {
  const html = snippet("Several elements on one page", "html");
  const page = await site.open(html, { entries: [] });
  const [flood, snake] = [gameOn(page, "colour-me"), gameOn(page, "snake-pit")];
  await flood.element.locator('[part=colour][aria-disabled="false"]').first().click();
  expect(await flood.get("eventCount")).toBe(1);
  await snake.button("Start").click();
  await expect.poll(async () => (await snake.snapshot()).ticks).toBeGreaterThan(0);
});

test.for([
  { width: 320, hasTouch: true },
  { width: 412, hasTouch: true },
  { width: 820, hasTouch: true },
  { width: 420, hasTouch: false },
  { width: 1280, hasTouch: false },
])("space is reserved at $width px, touch $hasTouch", async ({ width, hasTouch }) => {
  const page = await site.open(
    `<style>${snippet("Let the game choose its height", "css")}</style>${GAMES}`,
    {
      entries: [],
      viewport: { width, height: 800 },
      hasTouch,
    },
  );
  const heights = () =>
    page.$$eval("colour-me, snake-pit", (games) => games.map((game) => game.offsetHeight));
  const reserved = await heights();
  for (const tag of ["colour-me", "snake-pit"]) {
    await page.addScriptTag({ type: "module", url: `/arcade/${tag}.js` });
  }
  await gamesReady(page);
  const actual = await heights();
  const jump = Math.max(...actual.map((height, index) => Math.abs(height - reserved[index]!)));
  expect(jump, `reserved ${reserved}, took ${actual}`).toBeLessThanOrEqual(50);
});

test("the theme reaches the card, the parts, the board and the canvas", async () => {
  const page = await site.open(`<style>${snippet("Theming", "css")}</style>${GAMES}`);
  const [flood, snake] = [gameOn(page, "colour-me"), gameOn(page, "snake-pit")];
  const background = (part) =>
    part.first().evaluate((each) => getComputedStyle(each).backgroundColor);
  expect(await background(flood.part("frame"))).toBe("rgb(255, 248, 238)");
  expect(await background(flood.part("colour"))).toBe("rgb(163, 21, 21)");
  expect(await snake.part("start").innerText()).toBe("START");
  expect(await canvasColours(page)).toEqual(expect.arrayContaining(["34,34,34", "27,94,32"]));

  await snake.set({ clock: "manual", autopilot: true, rows: 8, cols: 8, apples: 1 });
  await play(snake, START, ticks(100));
  expect(await snake.part("frame").evaluate((frame) => getComputedStyle(frame).borderColor)).toBe(
    "rgb(27, 94, 32)",
  );
});

test("the branded widget has its artwork, its own screens and another go", async () => {
  site.server.serve("/bean.svg", SQUARE_PICTURE, { "content-type": "image/svg+xml" });
  const page = await site.open(snippet("A branded widget", "html"), { entries: [] });
  const game = gameOn(page);
  const shown = () => page.locator("snake-pit > [slot]").locator("visible=true").allInnerTexts();
  await game.set({ clock: "manual", recording: corner() });
  await expect.poll(() => canvasColours(page)).toContain(PICTURE_COLOUR);
  expect(await shown()).toEqual(["Collect three beans", "Back to the shop"]);

  await page.getByText("Collect three beans").press("Enter");
  await play(game, ticks(2));
  await page.keyboard.press("ArrowUp");
  await play(game, ticks(3));
  expect(await shown()).toEqual(["Claim your coupon Another go", "Back to the shop"]);
  expect(await page.locator("output").innerText()).toBe("Tasty!");

  await page.getByText("Another go").click();
  await page.getByText("Collect three beans").click();
  await play(game, ticks(20));
  expect(await shown()).toEqual(["Another go", "Back to the shop"]);
  expect(await page.locator("output").innerText()).toBe("Ouch!");
});

test("the translation leaves no English in a whole game", async () => {
  const source = snippet("Translate the text", "html");
  const page = await site.open(source, { entries: [] });
  const game = gameOn(page);
  const german = new Set(
    source
      .match(/(?<=["`]).*(?=["`])/g)!
      .join(" ")
      .match(/[a-zäöüß]{2,}/gi),
  );
  const expectGerman = async () => {
    const tree = await game.element.ariaSnapshot();
    const text = tree.replace(/^\s*- '?\w+|\[disabled\]/gm, "");
    expect(text.match(/[a-zäöüß]{2,}/gi)!.filter((word) => !german.has(word))).toEqual([]);
  };
  await game.call("focus");
  for (const [board, keys, status] of [
    ["3x2:012012,2", "r23", "won"],
    ["3x2:012012,2", "32", "lost"],
  ]) {
    await game.call("open", board);
    for (const key of keys) {
      await page.keyboard.press(key);
      await expectGerman();
    }
    expect(await game.status()).toBe(status);
  }
  await game.call("open", "");
  await expectGerman();
});
