import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { standardMessages } from "../../src/view/element/messages.js";
import { messages as colourMeMessages } from "../../src/view/games/colour-me/messages.js";
import { messages as snakePitMessages } from "../../src/view/games/snake-pit/messages.js";
import { canvasColours } from "./fixtures/canvas.js";
import german from "./fixtures/german.js";
import { openIn, picks, play, SMALL_BOARD, SMALL_PIT, STATES } from "./fixtures/states.js";
import { gameOn } from "./support/game.js";
import { gamesReady, useSite } from "./support/site.js";

const site = useSite();

const GAMES = '<colour-me seed="1"></colour-me><snake-pit seed="1"></snake-pit>';

const styleOf = (locator: Locator, name: string): Promise<string> =>
  locator.first().evaluate((each, key) => getComputedStyle(each).getPropertyValue(key), name);

const addStyle = (page: Page, content: string) => page.addStyleTag({ content });

/** Whatever pokes out of the game's card, or makes the page scroll sideways. */
const overflowing = (game: Locator): Promise<string[]> =>
  game.evaluate((host) => {
    const card = host.shadowRoot!.querySelector("[part=frame]")!.getBoundingClientRect();
    // The menu floats over the page, and the card clips a mark at the field's edge.
    const inCard = ":not(.spoken, .spoken *, [popover], [popover] *, .field b)";
    const poking = [...host.shadowRoot!.querySelectorAll(inCard)].filter((each) => {
      const { left, right, top, bottom, width } = each.getBoundingClientRect();
      const isOut = left < card.left || right > card.right || top < card.top;
      return width > 0 && (isOut || bottom > card.bottom);
    });
    const isWide = card.width > host.parentElement!.clientWidth;
    const scrolls = document.documentElement.scrollWidth > document.documentElement.clientWidth;
    return [...poking, ...(isWide || scrolls ? [host] : [])].map((each) =>
      each.outerHTML.slice(0, 80),
    );
  });

/** Every word that is shown or spoken. Single letters name keys. */
const wordsIn = (game: Locator): Promise<string[]> =>
  game.evaluate(({ shadowRoot }) => {
    const texts = [...shadowRoot!.querySelectorAll("*")].flatMap((each) => [
      ...[...each.childNodes].map((node) => (node instanceof Text ? node.data : "")),
      ...[...each.attributes].map(({ name, value }) =>
        /^(title|alt|aria-(label|.*description|valuetext))$/.test(name) ? value : "",
      ),
    ]);
    return [...new Set(texts.join(" ").match(/[a-zäöüß]{2,}/gi))];
  });

test.for(STATES)("$tag fits 280 px and leaves no English in German: $name", async (state) => {
  const phone = { viewport: { width: 296, height: 700 }, hasTouch: true, reducedMotion: "reduce" };
  const { page, game } = await openIn(site, state, phone);
  expect(await overflowing(game.element)).toEqual([]);
  const english = await wordsIn(game.element);
  expect(english.length).toBeGreaterThan(3);

  const source = readFileSync("test/browser/fixtures/german.js", "utf8");
  await page.addScriptTag({
    type: "module",
    content: source.replace("export default", "window.german ="),
  });
  await page.waitForFunction(() => window.german);
  await game.element.evaluate((element) => (element.messages = window.german[element.localName]));
  expect((await wordsIn(game.element)).filter((word) => english.includes(word))).toEqual([]);
  for (const width of [296, 516, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    expect(await overflowing(game.element), `in German at ${width} px`).toEqual([]);
  }
});

test("the German has an entry for every message", () => {
  const names = (messages: object) => Object.keys(messages).sort();
  expect(names(german["colour-me"])).toEqual(names({ ...standardMessages, ...colourMeMessages }));
  expect(names(german["snake-pit"])).toEqual(names({ ...standardMessages, ...snakePitMessages }));
});

test.for(["flex", "grid", "inline-block", "table"])(
  "both games show, and fit, in a parent with display: %s",
  async (display) => {
    const page = await site.open(`<div style="display: ${display}; width: 280px">${GAMES}</div>`);
    for (const tag of ["colour-me", "snake-pit"]) {
      const game = gameOn(page, tag);
      expect(await overflowing(game.element)).toEqual([]);
      expect((await game.part("board").boundingBox())!.height).toBeGreaterThan(100);
    }
  },
);

test.for([
  ["colour-me", "colours"],
  ["snake-pit", "pad"],
])("on a phone held sideways, %s shows its board and its %s together", async ([tag, part]) => {
  const viewport = { width: 667, height: 375 };
  const game = gameOn(await site.open(`<${tag}></${tag}>`, { viewport, hasTouch: true }));
  expect(await overflowing(game.element)).toEqual([]);
  for (const name of ["board", part]) {
    const { y, height } = (await game.part(name).boundingBox())!;
    expect(y + height).toBeLessThanOrEqual(viewport.height);
  }
});

describe('with controls="restart"', () => {
  const drop = (game: Locator, text: string): Promise<boolean> =>
    game.evaluate((element, content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([content], "game.txt"));
      return !element.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }, text);

  test.for([
    { tag: "colour-me", file: SMALL_BOARD, events: picks(0, 1), keys: "nuyslhNUYSLH" },
    { tag: "snake-pit", file: JSON.stringify(SMALL_PIT), events: [{ type: "start" }], keys: "nN" },
  ])("no key or drop reaches another control of $tag", async ({ tag, file, events, keys }) => {
    const page = await site.open(`<${tag} seed="1" clock="manual" controls="restart"></${tag}>`);
    const game = gameOn(page);
    await play(game, ...events);
    const before = await game.recording();
    expect(await game.part("toolbar").ariaSnapshot()).toBe('- button "Restart"');
    await game.call("focus");
    await page.keyboard.type(keys);
    expect(await drop(game.element, file)).toBe(false);
    expect(await game.recording()).toEqual(before);
    await game.settle();
    expect([await game.notice(), await page.evaluate(() => indexedDB.databases())]).toEqual([
      "",
      [],
    ]);

    await page.keyboard.press("r");
    expect(await game.get("eventCount")).toBe(0);
    await game.set({ controls: "files" });
    await expect.poll(() => drop(game.element, file)).toBe(true);
    await expect.poll(game.said).toBe("Game opened.");
  });
});

describe("styles", () => {
  test("do not leak out", async () => {
    const html = `<p class="title">Text</p><button class="main">Button</button><kbd>K</kbd>
      <div class="board frame"><svg></svg><canvas></canvas></div>${GAMES}`;
    const page = await site.open(html, { entries: [] });
    const styles = () =>
      page.evaluate(() => ({
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
        computed: [...document.querySelectorAll("body :not(colour-me, snake-pit)")].map((each) =>
          [...each.computedStyleMap()].join(),
        ),
      }));
    const before = await styles();
    await page.addScriptTag({ type: "module", url: "/cdn/colour-me.js" });
    await page.addScriptTag({ type: "module", url: "/cdn/snake-pit.js" });
    await gamesReady(page);
    expect(await gameOn(page).status()).toBe("playing");
    expect(await styles()).toEqual(before);
  });

  test("of the page's text do not leak in", async () => {
    const page = await site.open(GAMES, { reducedMotion: "reduce" });
    const shots = () =>
      Promise.all(["colour-me", "snake-pit"].map((tag) => page.locator(tag).boundingBox()));
    const looks = () =>
      page
        .locator("[part=frame] *")
        .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));
    const before = [await shots(), await looks()];
    await addStyle(
      page,
      `body { font: italic 30px/3 serif; letter-spacing: 3px; word-spacing: 2em; text-align: right;
         text-indent: 3em; text-transform: uppercase; white-space: nowrap; --turn: 45deg }
       button, p, svg, canvas, dl { all: unset !important }`,
    );
    expect([await shots(), await looks()]).toEqual(before);
  });

  test("follow the page's colour scheme, and not the system's", async () => {
    const page = await site.open(GAMES, { colorScheme: "dark" });
    const cards = () =>
      Promise.all(
        ["colour-me", "snake-pit"].map((tag) =>
          styleOf(gameOn(page, tag).part("frame"), "background-color"),
        ),
      );
    expect(await cards()).toEqual(Array(2).fill("rgb(255, 255, 255)"));
    await addStyle(page, ":root { color-scheme: dark }");
    expect(await cards()).toEqual(Array(2).fill("rgb(26, 28, 35)"));
  });

  test("are themed by custom properties and parts", async () => {
    const page = await site.open(GAMES);
    await addStyle(
      page,
      `body { --arcade-background: rgb(1, 0, 0); --arcade-text: rgb(2, 0, 0);
         --arcade-accent: rgb(3, 0, 0); --arcade-on-accent: rgb(4, 0, 0); --arcade-error: rgb(5, 0, 0);
         --colour-me-0: rgb(6, 0, 0); --colour-me-symbol: rgb(7, 0, 0); --colour-me-edge: rgb(8, 0, 0);
         --colour-me-halo: rgb(9, 0, 0); --snake-pit-text: rgb(10, 0, 0);
         --arcade-font: Georgia; --arcade-radius: 3px }
       ::part(stats) { color: rgb(11, 0, 0) }`,
    );
    const [flood, snake] = [gameOn(page, "colour-me"), gameOn(page, "snake-pit")];
    await flood.call("open", "");
    const colours = await Promise.all([
      styleOf(flood.part("frame"), "background-color"),
      styleOf(flood.button("Menu"), "color"),
      styleOf(snake.part("start"), "background-color"),
      styleOf(snake.part("start"), "color"),
      styleOf(flood.part("error"), "color"),
      styleOf(flood.part("board").locator(".cells"), "fill"),
      styleOf(flood.part("board").locator(".symbol"), "fill"),
      styleOf(flood.part("board").locator(".edge"), "stroke"),
      styleOf(flood.part("board").locator(".halo"), "stroke"),
      styleOf(snake.part("board"), "color"),
      styleOf(snake.part("stats"), "color"),
    ]);
    expect(colours).toEqual(colours.map((_, index) => `rgb(${index + 1}, 0, 0)`));
    expect(await styleOf(snake.part("start"), "font-family")).toBe("Georgia");
    expect(await styleOf(snake.part("frame"), "border-radius")).toBe("3px");
  });

  test("a canvas that is drawn while hidden, and shown again within the frame, is not left empty", async () => {
    const page = await site.open("<snake-pit></snake-pit>");
    await expect.poll(() => canvasColours(page).catch(() => [])).not.toEqual([]);
    const width = await gameOn(page).element.evaluate(async (game, recording) => {
      await Object.assign(game, { hidden: true, recording }).updateComplete;
      game.hidden = false;
      return game.shadowRoot.querySelector("canvas").width;
    }, SMALL_PIT);
    expect(width).toBeGreaterThan(0);
  });

  test.for(["shown", "hidden"])("theme the canvas of a game at rest and %s", async (visibility) => {
    const page = await site.open("<snake-pit></snake-pit>", { reducedMotion: "reduce" });
    const game = gameOn(page);
    await game.set({ recording: SMALL_PIT, hidden: visibility === "hidden" });
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const inks = ["panel", "wall", "snake", "head", "apple", "leaf"];
    const rules = inks.map((ink, index) => `--snake-pit-${ink}: rgb(${index}, 99, 7);`);
    await addStyle(page, `body { ${rules.join("")} }`);
    await game.set({ hidden: false });
    await expect
      .poll(() => canvasColours(page).catch(() => []))
      .toEqual(expect.arrayContaining(inks.map((_, index) => `${index},99,7`)));
  });
});
