import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

/** Every page here has a strict policy, whose breach would show in the console. */
const open = async (tag: string, attributes = "", allowed?: RegExp) => {
  site.server.serve("/games.js", readFileSync("test/browser/fixtures/kit-games.js", "utf8"));
  const body = `<script type="module" src="/games.js"></script>
    <${tag} ${attributes}></${tag}><button id="away">Away</button>`;
  const headers = { "Content-Security-Policy": "default-src 'self'" };
  const page = await site.open(body, { entries: [], headers, before: listenToGames, allowed });
  const game = gameOn(page, tag);
  await expect.poll(game.status).toBe("playing");
  await game.call("focus");
  return { page, game };
};

test("each option is an attribute, read as its default's type", async () => {
  const { page, game } = await open("turn-game", 'least="7" max-rate="1.5" loud="false" word="3"');
  expect(await page.evaluate("options")).toEqual({
    least: 7,
    maxRate: 1.5,
    loud: false,
    word: "3",
  });
  await game.element.evaluate((element) => element.setAttribute("least", "many"));
  await expect.poll(game.notice).toBe('least must be a number, but it is "many".');
});

test("the game's keys come before the toolbar's, ignore the system's repeat, and spare a field", async () => {
  const { page, game } = await open("turn-game");
  for (const key of "ss") await page.keyboard.down(key);
  await page.keyboard.press("a");
  expect(await game.part("stats").innerText()).toMatch(/Score\s+2/);
  expect(await game.element.getByText("Paused").count()).toBe(0);
  const save = game.element.getByRole("button", { name: "Save", includeHidden: true });
  expect(await save.getAttribute("aria-keyshortcuts")).toBeNull();
  await page.getByLabel("Note").pressSequentially("an");
  expect([await page.getByLabel("Note").inputValue(), await game.get("cursor")]).toEqual(["an", 2]);
});

test("a draw ends the game, and a host cannot change the state through `snapshot`", async () => {
  const { page, game } = await open("turn-game");
  await game.element.evaluate((element) => (element.snapshot.score = 9));
  await game.call("dispatch", { type: "tie" });
  expect(await heard(page, "game-over")).toMatchObject([
    { snapshot: { status: "drawn", score: 0 } },
  ]);
  expect(await game.part("outcome").innerText()).toBe("It’s a draw");
  await game.button("Play again").click();
  await expect.poll(game.status).toBe("playing");
});

describe("a game in real time", () => {
  const standsStill = async (page, game) => {
    const { ticks } = await game.snapshot();
    await page.waitForTimeout(100);
    expect((await game.snapshot()).ticks).toBe(ticks);
    return ticks;
  };

  test.for(["Space", "a"])("waits for %s, and stops when the focus leaves", async (key) => {
    const { page, game } = await open("clock-game");
    expect(await standsStill(page, game)).toBe(0);
    await page.keyboard.press(key);
    await expect.poll(async () => (await game.snapshot()).ticks).toBeGreaterThan(2);
    await page.locator("#away").focus();
    const ticks = await standsStill(page, game);
    await game.button("Resume").click();
    await expect.poll(async () => (await game.snapshot()).ticks).toBeGreaterThan(ticks);
  });

  test("with a manual clock ticks only for the host", async () => {
    const { page, game } = await open("clock-game", 'clock="manual"');
    await page.keyboard.press("a");
    await game.call("dispatch", { type: "tick", times: 4 });
    expect(await standsStill(page, game)).toBe(4);
  });
});

test.for([
  ["reducer", "trip", 1],
  ["view", "spoil", 2],
])(
  "a %s that throws is reported once, a report has the log, and play goes on",
  async ([, type, length]) => {
    const { page, game } = await open("turn-game", "", /tripped|such/);
    await page.keyboard.press("a");
    await game.call("dispatch", { type });
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await game.press("Report a problem");
    await expect.poll(game.said).toContain("copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
      `{"type":"${type}"}]`,
    );
    expect(await heard(page, "game-error")).toMatchObject([{ code: "fault" }]);
    await page.keyboard.press("a");
    expect(await game.part("board").locator("b").innerText()).toBe(String(length + 1));
  },
);

test("a bad definition throws a sentence that names the member", async () => {
  const { page } = await open("turn-game");
  const faults = await page.evaluate(() => [
    faultOf("tally"),
    faultOf("a-b", { view: undefined }),
    faultOf("a-b", { keys: { x: { type: "jump" } } }),
    faultOf("a-b", {}, { title: "x" }),
    faultOf("a-b", { keys: { Space: { type: "add" } } }),
  ]);
  const starts = [
    "tag must be",
    "view must be",
    "keys.x.type must be",
    "defaults.title needs",
    "keys.Space must be",
  ];
  expect(faults).toEqual(starts.map((start) => expect.stringContaining(`TypeError: ${start}`)));
});

describe("what a view and a game declare", () => {
  test("local state, a setting and a menu action stay out of the log", async () => {
    const { page, game } = await open("pick-game", 'size="large" controls="all"');
    const shown = () => game.part("board").innerText();
    await page.keyboard.type("jj");
    await expect.poll(shown).toBe("2 large");
    await game.press("Shrink");
    await expect.poll(shown).toBe("2 small");
    expect([await game.get("size"), await game.get("eventCount")]).toEqual(["small", 0]);
    await page.keyboard.press("k");
    await expect.poll(shown).toBe("0 small");
    expect((await game.recording()).events).toEqual([{ type: "take", count: 2 }]);
  });

  test.for(["Escape", "the main button"])(
    "a solver brings Show me, which %s stops",
    async (way) => {
      const { page, game } = await open("pick-game");
      await game.press("Show me");
      await expect.poll(() => game.get("eventCount")).toBeGreaterThan(0);
      if (way === "Escape") await page.keyboard.press(way);
      else await game.button("Stop showing me").click();
      await game.button("Hint").waitFor();
      const count = await game.get("eventCount");
      await page.waitForTimeout(700);
      expect([await game.get("eventCount"), await game.status()]).toEqual([count, "playing"]);
    },
  );

  test("and par, stars and a race against it", async () => {
    const { game } = await open("pick-game");
    const win = () => game.call("dispatch", { type: "take", count: 1, times: 500 });
    await win();
    await game.element.getByRole("img", { name: "3 of 3 stars" }).waitFor();
    await game.press("Race the solver");
    await game.part("lead").waitFor();
    await win();
    expect(await game.part("outcome").innerText()).toContain("A dead heat");
  });
});
