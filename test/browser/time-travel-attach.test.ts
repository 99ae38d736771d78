import { build } from "vite";
import { expect, test } from "vitest";
import { gameOn } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

const entries = ["colour-me", "time-travel"];

const textOf = (page) => () => page.locator("time-travel").locator(".frame").innerText();

test("it debugs a third game, from another copy of the libraries, defined after it", async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    // Under Vitest, Vite would choose the development build of Lit, which writes to the console.
    resolve: { conditions: ["module", "browser", "production"] },
    build: { write: false, lib: { entry: "test/support/tiny-game-element.ts", formats: ["es"] } },
  });
  const body = '<time-travel for="tally"></time-travel><tally-game id="tally"></tally-game>';
  const page = await site.open(body, { entries: ["time-travel"] });
  await expect.poll(textOf(page)).toBe("Waiting for the script that defines <tally-game>.");
  const urls = output.map(({ fileName, code }) => site.server.serve(`/tally/${fileName}`, code));
  await page.addScriptTag({
    type: "module",
    url: urls[output.findIndex(({ isEntry }) => isEntry)],
  });

  const game = page.locator("tally-game");
  await game.evaluate((tally) =>
    [9, 9, 5, 3].forEach((amount) => tally.dispatch({ type: "add", amount })),
  );
  await expect.poll(textOf(page)).toContain("Event 3 of 3");
  await page.getByRole("button", { name: "Edit" }).click();
  await page.getByLabel("Event 3, as JSON").fill('{"type":"add","amount":3}');
  await page.keyboard.press("Enter");
  expect(await game.evaluate(({ snapshot }) => snapshot)).toMatchObject({
    status: "won",
    recent: [9, 9, 3],
  });
});

test("it says why it has no game, and follows `for`, `target` and the page", async () => {
  const page = await site.open('<time-travel></time-travel><p id="text"></p>', { entries });
  const debug = gameOn(page, "time-travel");
  const text = textOf(page);
  await expect.poll(text).toContain("Name a game");
  await debug.set({ for: "text" });
  await expect.poll(text).toBe("The <p> that was named is not a game.");
  await debug.set({ for: "late" });
  await expect.poll(text).toBe('There is no game with the id "late".');

  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", '<colour-me id="late" turns="11"></colour-me>'),
  );
  await expect.poll(text).toMatch(/turnsRemaining\s+11/);
  await debug.element.evaluate((element) => {
    element.target = Object.assign(document.createElement("colour-me"), { turns: 22 });
    document.body.append(element.target);
  });
  await expect.poll(text).toMatch(/turnsRemaining\s+22/);
  await debug.set({ target: null });
  await expect.poll(text).toMatch(/turnsRemaining\s+11/);
  await page.locator("#late").evaluate((game) => game.remove());
  await expect.poll(text).toContain("There is no game");
});

test("`for` looks inside the debugger's own shadow root", async () => {
  const body = `<colour-me id="game" turns="11"></colour-me>
    <div><template shadowrootmode="open">
      <time-travel for="game"></time-travel><colour-me id="game" turns="22"></colour-me>
    </template></div>`;
  const page = await site.open(body, { entries: entries.toReversed() });
  await expect.poll(textOf(page)).toMatch(/turnsRemaining\s+22/);
});

/** For `before`: counts the intervals, observers and window listeners that are in force. */
const countResources = () => {
  const held = (window.held = new Set());
  const after = (owner, name, note) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      note(this, args, result);
      return result;
    };
  };
  after(window, "setInterval", (_, __, id) => held.add(id));
  after(window, "clearInterval", (_, [id]) => held.delete(id));
  after(
    window,
    "addEventListener",
    (_, [type, listener]) => type === "scroll" && held.add(listener),
  );
  after(window, "removeEventListener", (_, [, listener]) => held.delete(listener));
  for (const { prototype } of [MutationObserver, ResizeObserver]) {
    after(prototype, "observe", (observer) => held.add(observer));
    after(prototype, "disconnect", (observer) => held.delete(observer));
  }
};

test("at rest it runs no timer, removal leaves nothing, and a move keeps the branches", async () => {
  const page = await site.open('<colour-me id="game" seed="a"></colour-me>', {
    entries,
    before: countResources,
  });
  const game = gameOn(page);
  // Playwright starts an observer of its own on first use, which belongs in the baseline.
  await game.snapshot();
  const held = () => page.evaluate(() => [...window.held].map((each) => each.constructor.name));
  await expect.poll(held).not.toContain("Number");
  const before = await held();
  await page.evaluate(() => {
    window.debug = Object.assign(document.createElement("time-travel"), { for: "game" });
    document.body.append(window.debug);
    return window.debug.updateComplete;
  });
  for (const colour of [0, 1, 2, 3, 4, 5]) await game.call("dispatch", { type: "pick", colour });
  await page.getByRole("button", { name: "Skip" }).click();
  await expect.poll(held).not.toContain("Number");

  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.evaluate(() => window.debug.remove());
  await expect.poll(held).toEqual(before);

  await page.evaluate(() => document.body.append(window.debug));
  await game.call("seek", 1);
  await expect.poll(textOf(page)).toMatch(/Event 1 of[^]*pick[^]*Original[^]*Skipped/);
});
