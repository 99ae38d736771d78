import { readFileSync } from "node:fs";

import { describe, expect, test } from "vitest";
import { phone, reload, standing, useArcade } from "./support/arcade.js";
import { gameOn } from "./support/game.js";

const arcade = useArcade();

/** For `before`: the markup of every shadow root, closed ones too, is kept after each change to any. */
const watchShadowRoots = () => {
  const { attachShadow } = Element.prototype;
  window.roots = [];
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    window.roots.push(root);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => window.onMutation?.(root)).observe(root, everything);
    return root;
  };
};

const openScript = async (script: string, markup: string) => {
  arcade.site.server.serve("/game.js", script);
  const body = `<script type="module" src="/game.js"></script>${markup}`;
  const page = await arcade.site.open(body, { entries: [], before: watchShadowRoots });
  const game = gameOn(page, "[seats]");
  await expect.poll(game.status).toBe("playing");
  await game.call("focus");
  return { page, game };
};

describe("a game whose every function shows all that it is given", () => {
  const open = async (attributes: string) => {
    const script = readFileSync("test/browser/fixtures/nosy-game.js", "utf8");
    const opened = await openScript(script, `<nosy-game ${attributes}></nosy-game>`);
    await opened.page.evaluate(
      () => (window.onMutation = (root) => window.drawn.push(root.innerHTML)),
    );
    /** The secrets that are on the page, or have been there or on a canvas since the last call. */
    const secrets = async () => {
      await opened.game.settle();
      const texts = await opened.page.evaluate(() => [
        ...window.drawn.splice(0),
        ...window.roots.filter(({ host }) => host.isConnected).map((root) => root.innerHTML),
      ]);
      return [...new Set(texts.join().match(/secret-\d/g))];
    };
    return { ...opened, secrets };
  };

  const openEarlierGames = async (game) => {
    await game.press("Earlier games");
    await game.part("history").getByRole("listitem").first().waitFor();
  };

  test("shows one person only their own, on the board and in Earlier games, and sounds only what is public", async () => {
    const { page, game, secrets } = await open('seats="easy human" sound');
    await page.evaluate(() => {
      window.pitches = [];
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (...args) {
        window.pitches.push(this.frequency.value);
        start.apply(this, args);
      };
    });
    await expect.poll(() => game.get("cursor")).toBe(1);
    await page.keyboard.press("x");
    await expect.poll(() => game.get("cursor")).toBe(3);
    await openEarlierGames(game);
    await page.waitForFunction(() =>
      window.roots.some((root) => root.mode === "closed" && root.textContent.includes("secret")),
    );
    expect(await game.part("history").innerText()).not.toContain("77");
    expect(await secrets()).toEqual(["secret-1"]);
    expect(new Set(await page.evaluate("pitches"))).toEqual(new Set([440]));
  });

  test("shows two people nothing under the cover, and passes nothing from one to the next", async () => {
    const { page, game, secrets } = await open('seats="human human"');
    await page.keyboard.press("z");
    expect([await secrets(), await game.get("cursor")]).toEqual([[], 0]);
    await page.keyboard.press("Enter");
    await game.button("Pick").click();
    expect(await secrets()).toEqual(["secret-0"]);
    await page.keyboard.press("x");
    await secrets();
    expect(await game.part("cover").innerText()).toBe("Pass the device to Player 2");
    expect([await secrets(), await game.element.locator("canvas").count()]).toEqual([[], 0]);
    await openEarlierGames(game);
    await game.button("Close").click();
    expect(await secrets()).toEqual([]);
    await game.button("I am Player 2").click();
    expect(await secrets()).toEqual(["secret-1"]);
  });

  test("lets a watcher lift the cover of a read-only game, and still takes no move", async () => {
    const { page, game, secrets } = await open('seats="human human" readonly');
    expect(await secrets()).toEqual([]);
    await game.button("I am Player 1").click();
    await game.call("focus");
    await page.keyboard.press("x");
    expect([await secrets(), await game.get("cursor")]).toEqual([["secret-0"], 0]);
  });

  test("takes neither a second press after a move for the next person, nor their double click for Undo", async () => {
    const { page, game, secrets } = await open('seats="human human"');
    await page.keyboard.press("Enter");
    await secrets();
    await page.evaluate(() => (performance.now = () => 1e6));
    await page.keyboard.press("x");
    await page.keyboard.press("Enter");
    expect(await secrets()).not.toContain("secret-1");
    await game.button("I am Player 2").dblclick();
    expect([await secrets(), await game.get("cursor")]).toEqual([["secret-1"], 1]);
  });
});

test("the game in docs/guides/several-players.md is played to its end by two people and two computers", async () => {
  const text = readFileSync("docs/guides/several-players.md", "utf8");
  const [script, markup] = ["js", "html"].map(
    (language) => text.split("```" + language)[1].split("```")[0],
  );
  const { game } = await openScript(
    script.replaceAll(/rewind-arcade\/kit[/a-z]*/g, "/cdn/kit.js"),
    markup,
  );
  await playToEnd(game, "[part=board] button");
  expect((await game.recording()).seats).toEqual(["human", "easy", "hard", "human"]);
  expect(await game.part("outcome").innerText()).toMatch(/^Player \d wins!$|draw/);
});

/** Presses the first of these buttons again and again, and lifts the cover whenever it is there. */
const playToEnd = (game, selector: string) =>
  game.element.evaluate(async (element, buttons) => {
    const find = (wanted) => element.shadowRoot.querySelector(wanted);
    while (element.status === "playing") {
      if (find("[part=cover]")) find("[part~=start]").click();
      else (find(".choice button") ?? find(buttons))?.click();
      await element.updateComplete;
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, selector);

/** The computer pauses before each move so that a person can follow it, which a test need not wait for. */
const hurryTimers = () => {
  const { setInterval } = window;
  window.setInterval = (run, ms) => setInterval(run, ms / 20);
};

describe("Crazy Eights, on a phone", () => {
  /** Lists each card whose face or name is in the DOM while it is in the stock or in a hand that may not be seen. */
  const watchForLeaks = () => {
    const [ranks, suits] = [
      "A 2 3 4 5 6 7 8 9 10 J Q K".split(" "),
      ["clubs", "diamonds", "spades", "hearts"],
    ];
    const words = { A: "ace", J: "jack", Q: "queen", K: "king" };
    Object.assign(window, { leaks: [], seen: new Set() });
    let holder;
    window.onMutation = (root) => {
      if (root.host.id !== "game") return;
      const { hands, pile } = root.host.snapshot;
      const people = root.host.recording.seats.filter((seat) => seat === "human");
      const named = /I am Player (\d)/.exec(root.textContent);
      if (named) holder = named[1] - 1;
      const allowed = [...pile, ...(named ? [] : (hands[people.length === 1 ? 0 : holder] ?? []))];
      const text = root.innerHTML + root.textContent.replace(/\s/g, "");
      for (let card = 0; card < 52; card++) {
        const [rank, suit] = [ranks[card % 13], Math.floor(card / 13)];
        const names = [`${words[rank] ?? rank} of ${suits[suit]}`, rank + "♣♦♠♥"[suit]];
        if (!names.some((name) => text.includes(name))) continue;
        window.seen.add(card);
        if (!allowed.includes(card)) window.leaks.push(names[0]);
      }
    };
    const game = window.roots.find((root) => root.host.id === "game");
    window.onMutation(game);
  };

  test.each([
    ["two-players-no-computers", /^Player \d wins!$/, /^Player \d won after \d+ moves$/],
    ["three-players-two-people", /^Player \d wins!$/, /^Player \d won after \d+ moves$/],
    ["two-players-easy", /^You win!$|^The computer wins$/, /best|Best/],
  ])(
    "%s is played to its end, and no other hand is ever in the DOM",
    async (preset, ending, status) => {
      const page = await arcade.open(`?game=eights&preset=${preset}`, {
        ...phone(375, 667),
        before: watchShadowRoots,
      });
      const game = gameOn(page, "#game");
      const { y, height } = await game.element.boundingBox();
      expect(y + height).toBeLessThanOrEqual(667);
      await page.evaluate(watchForLeaks);
      await page.evaluate(hurryTimers);
      await playToEnd(game, '.table [aria-disabled="false"]');
      expect(await page.evaluate("[leaks, seen.size > 10]")).toEqual([[], true]);
      const isDrawn = (await game.status()) === "drawn";
      expect(await game.part("outcome").innerText()).toMatch(isDrawn ? /draw/ : ending);
      await expect.poll(standing(page)).toMatch(isDrawn ? /Drawn/ : status);
    },
  );
});

describe("Four", () => {
  const drop = (game, column: number) =>
    game.element.getByRole("button", { name: `Column ${column}:` }).tap();

  test("between two people lists Yellow's win as Yellow's, and sets no best", async () => {
    const page = await arcade.open("?game=four&preset=friend", phone(375, 667));
    const game = gameOn(page, "#game");
    for (const column of [1, 2, 1, 2, 1, 2, 7, 2]) await drop(game, column);
    await expect.poll(standing(page)).toBe("Yellow won after 4 moves");
    const lists = () => page.locator(".entries").allTextContents();
    await expect.poll(lists).toEqual([expect.stringContaining("Yellow won after 4 moves")]);
    await game.press("Earlier games");
    await expect.poll(() => game.part("history").innerText()).toMatch(/Yellow wins!\s+4 moves/);
  });

  test("lets the player go second, through an undo and a reload", async () => {
    const page = await arcade.open("?game=four&preset=easy-second", phone(375, 667));
    const game = gameOn(page, "#game");
    await expect.poll(() => game.part("advice").innerText()).toBe("Your move");
    await drop(game, 1);
    await expect.poll(() => game.get("cursor")).toBe(3);
    await game.press("Undo");
    await game.settle();
    await reload(page);
    expect([await game.get("cursor"), (await game.recording()).seats]).toEqual([
      1,
      ["easy", "human"],
    ]);
  });
});
