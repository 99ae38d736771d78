import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite(() => ({ "/four/": "examples/four" }));

const HOP = readFileSync("docs/guides/animate.md", "utf8").split("```js")[1].split("```")[0];

/** For `before`. */
const listen = () => {
  window.sounded = [];
  for (const kind of [OscillatorNode, AudioBufferSourceNode]) {
    const { start } = kind.prototype;
    kind.prototype.start = function (...args) {
      window.sounded.push(this.frequency?.value ?? `file of ${this.buffer.duration.toFixed(2)} s`);
      start.apply(this, args);
    };
  }
};

/** The game of docs/guides/animate.md, with `members` added to its element, and with timers that the test runs. */
const open = async (members = "", attributes = "", options = {}) => {
  const script = HOP.replaceAll(/rewind-arcade\/kit[/a-z]*/g, "/cdn/kit.js").replace(
    /\}\);\s*$/,
    `${members} });`,
  );
  site.server.serve("/hop.js", script);
  const body = `<script type="module" src="/hop.js"></script><hop-game ${attributes}></hop-game>`;
  const page = await site.open(body, { entries: [], before: listenToGames, ...options });
  await page.evaluate(listen);
  const game = gameOn(page, "hop-game");
  await expect.poll(game.status).toBe("playing");
  await game.call("focus");
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
  const square = () =>
    game.element.locator(".track b").evaluate((frog) => frog.style.gridColumn - 1);
  return { page, game, square, hop: () => page.keyboard.press("ArrowRight") };
};

test("the view gets each step, while the figures, the result and the sound wait, and the host does not", async () => {
  const { page, game, square, hop } = await open("", "sound");
  await game.call("dispatch", { type: "hop", times: 2 });
  await page.clock.runFor(2000);
  await hop();
  await expect.poll(() => heard(page, "game-over")).toHaveLength(1);
  await page.evaluate("sounded.length = 0");
  expect([await game.status(), (await game.snapshot()).square]).toEqual(["won", 9]);
  const seen = [];
  for (let step = 0; step < 4; step++) {
    seen.push([
      await square(),
      await game.part("stats").locator("dd").innerText(),
      await game.part("outcome").count(),
    ]);
    if (step === 2) expect(await page.evaluate("sounded")).toEqual([]);
    await page.clock.runFor(200);
  }
  expect(seen).toEqual([
    [7, "6", 0],
    [8, "6", 0],
    [9, "6", 0],
    [9, "9", 1],
  ]);
  await expect.poll(() => page.evaluate("sounded")).toEqual([523, 784]);
});

test("the view can tell a step from the real position", async () => {
  const { page, game, hop } = await open(
    "view: ({ state, isStep }) => html`<p>${state.square} ${isStep}</p>`",
  );
  const shown = () => game.part("board").innerText();
  await hop();
  await expect.poll(shown).toBe("1 true");
  await page.clock.runFor(1000);
  await expect.poll(shown).toBe("3 false");
});

test("a canvas and a mounted renderer get the steps too, and a key gets the real position", async () => {
  const { page, hop } = await open(`
    canvas: { width: 9, height: 1, draw: (_, { state }) => (window.onCanvas = state.square) },
    mount: () => ({ update: ({ state }) => (window.mounted = state.square) }),
    keys: { ArrowRight: ({ state }) => ((window.byKey = state.square), { type: "hop" }) },`);
  await hop();
  await expect.poll(() => page.evaluate("[onCanvas, mounted]")).toEqual([1, 1]);
  await page.keyboard.down("ArrowRight");
  expect(await page.evaluate("byKey")).toBe(3);
});

describe("glide", () => {
  /** Where the piece is drawn at the start of its glide, part of the way, and at rest. It is left part of the way. */
  const pathOf = (game) =>
    game.element.locator(".piece").evaluate((piece) => {
      const [animation] = piece.getAnimations();
      const at = (time) => {
        if (animation) animation.currentTime = time;
        return Math.round(piece.getBoundingClientRect().x);
      };
      animation?.pause();
      const [start, end, middle] = [0, 100_000, 50_000].map(at);
      return { start, middle, end };
    });
  const SLOWLY = 'glide("frog", { duration: 100_000, easing: "steps(2)" })';

  test.each([
    [
      "one element",
      `html\`<div class="track"><b class="piece" .style=\${"grid-column:" + (state.square + 1)} \${${SLOWLY}}>x</b></div>\``,
    ],
    [
      "one in another parent",
      `html\`<div class="track">\${[0, 3, 6].map((at) => html\`<p .style=\${"display:grid;grid-column:" + (at + 1)}>\${at === state.square ? html\`<b class="piece" \${${SLOWLY}}>x</b>\` : ""}</p>\`)}</div>\``,
    ],
    [
      "a shape in a scaled SVG",
      `html\`<svg viewBox="0 0 10 1"><rect class="piece" x=\${state.square} width="1" height="1" \${${SLOWLY}} /></svg>\``,
    ],
  ])("takes %s from where it was, forwards and backwards, and from mid-way", async (_, markup) => {
    const { game } = await open(`steps: undefined, view: ({ state }) => ${markup},`);
    const { end: home } = await pathOf(game);
    await game.call("dispatch", { type: "hop" });
    const out = await pathOf(game);
    expect([out.start, out.end > home + 100]).toEqual([home, true]);
    expect(Math.abs(out.middle - (home + out.end) / 2)).toBeLessThanOrEqual(1);
    await game.set({ player: undefined, controls: "all" });
    expect(await pathOf(game), "another render leaves it alone").toEqual(out);
    await game.call("undo");
    expect(await pathOf(game)).toMatchObject({ start: out.middle, end: home });
  });

  test("and steps are skipped for a player who prefers reduced motion", async () => {
    const { game, square, hop } = await open("", "", { reducedMotion: "reduce" });
    await hop();
    await game.settle();
    expect([
      await square(),
      await game.element.evaluate((each) => each.shadowRoot.getAnimations().length),
    ]).toEqual([3, 0]);
  });
});

describe("a sound file", () => {
  test("is fetched when sound is first turned on, and played", async () => {
    const { page, game, hop } = await open(
      'steps: undefined, sounds: { landed: new URL("/four/drop.wav", import.meta.url) },',
    );
    const requests = [];
    page.on("request", (request) => request.url().endsWith(".wav") && requests.push(request.url()));
    await hop();
    await game.call("restart");
    expect(requests).toEqual([]);
    await game.press("Sound");
    await expect.poll(() => requests).toHaveLength(1);
    await hop();
    await expect.poll(() => page.evaluate("sounded")).toEqual(["file of 0.12 s"]);
    expect(requests).toHaveLength(1);
  });

  test.each(["/missing.wav", "/hop.js"])(
    "that fails to load, as %s does, is reported once, and the other sounds go on",
    async (url) => {
      const members = `steps: undefined, sounds: { landed: "${url}", lost: "${url}", won: [523] },`;
      const { page, game, hop } = await open(members, "sound", { allowed: /404/ });
      await expect.poll(() => heard(page, "game-error")).toHaveLength(1);
      await game.set({ sound: false });
      await game.set({ sound: true });
      await game.element.evaluate((element) => document.body.append(element));
      await game.call("focus");
      for (let count = 0; count < 3; count++) await hop();
      await expect.poll(() => page.evaluate("sounded")).toEqual([523]);
      expect(await heard(page, "game-error")).toEqual([
        { code: "network", message: expect.stringContaining(url.slice(1)) },
      ]);
    },
  );
});

test.each([
  ['({ cursor }) => (cursor ? "Miss" : "")', 3],
  ['({ cursor }) => [cursor ? "Miss" : "", "Two ships"]', 3],
  ['({ cursor }) => [cursor ? "Sea" : "", `Shot ${cursor}`]', 1],
])("over three moves, the first text of %s is said %i times", async (announce, count) => {
  const { game, hop } = await open(`steps: undefined, announce: ${announce},`);
  const texts = [""];
  for (let move = 0; move < 3; move++) {
    await hop();
    await game.set({ player: `Another render ${move}` });
    texts.push(await game.element.locator(".spoken[role=status] span").first().textContent());
  }
  expect(texts.filter((text, index) => index > 0 && text !== texts[index - 1])).toHaveLength(count);
});
