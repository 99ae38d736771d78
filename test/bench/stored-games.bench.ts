// Resuming, moving and opening Earlier games in ColourMe, with 10 stored games and with 5,000.
// Each size has a profile of its own on the disk, since a private window keeps IndexedDB in memory.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { ensureChromium, FLAGS } from "../browser/support/chromium.js";
import { documentOf } from "../browser/support/server.js";
import { PHONE, serving } from "./browser.js";
import { watchCommits } from "./commits.js";
import { figure, percentile, target } from "./measure.js";

const SIZES = [10, 5000];
const ROUNDS = 21;

const helpers = (): void => {
  window.show = async () => {
    document.body.innerHTML = '<colour-me autosave turns="999"></colour-me>';
    window.game = document.body.firstChild;
    await window.game.updateComplete;
  };
  window.move = () =>
    window.game.dispatch({ type: "pick", colour: (Number(window.game.snapshot.cells[0]) + 1) % 6 });
  window.timed = async (action) => {
    const start = performance.now();
    await action();
    return performance.now() - start;
  };
};

const fill = (page: Page, count: number): Promise<number> =>
  page.evaluate(async (games) => {
    await window.show();
    for (let made = 1; made <= games; made++) {
      if (made > 1) window.game.newGame();
      // Few enough that the moves which are timed later cannot finish the game.
      for (let moves = 0; moves < 5; moves++) window.move();
      // A Load waits for every write before it.
      if (made % 50 === 0) await window.game.loadSaved();
    }
    return (await window.game.history()).length;
  }, count);

const MEASURES = {
  resuming: async (page: Page) => {
    await page.reload();
    return page.evaluate(() => window.timed(window.show));
  },
  "a move, until it is committed": (page: Page) =>
    page.evaluate(() => window.timed(() => Promise.all([window.nextCommit(), window.move()]))),
  "opening the list, until the pictures in view are drawn": (page: Page) =>
    page.evaluate(async () => {
      const root = window.game.shadowRoot;
      const press = (label) =>
        [...root.querySelectorAll("button")]
          .find((each) => each.textContent.includes(label))
          .click();
      const ms = await window.timed(async () => {
        press("Earlier games");
        // Five rows fit on a phone.
        while (root.querySelectorAll("[data-picture]:not(:empty)").length < 5)
          await new Promise((go) => setTimeout(go));
      });
      press("Close");
      return ms;
    }),
};

await serving(["cdn"], async (server) => {
  const url = server.serve("/stored.html", documentOf("", ["colour-me"]));
  const profiles = SIZES.map(() => mkdtempSync(join(tmpdir(), "rewind-arcade-profile-")));
  const options = { executablePath: ensureChromium(), args: FLAGS, viewport: PHONE };
  const contexts = await Promise.all(
    profiles.map((profile) => chromium.launchPersistentContext(profile, options)),
  );
  try {
    const pages = [];
    for (const [place, context] of contexts.entries()) {
      for (const script of [watchCommits, helpers]) await context.addInitScript(script);
      const page = await context.newPage();
      await page.goto(url);
      const start = performance.now();
      if ((await fill(page, SIZES[place])) !== SIZES[place])
        throw new Error("A game was not stored.");
      figure(`playing and storing ${SIZES[place]} games`, performance.now() - start, "ms");
      pages.push(page);
    }
    for (const [name, measure] of Object.entries(MEASURES)) {
      const rounds = [];
      while (rounds.length < ROUNDS)
        rounds.push([await measure(pages[0]), await measure(pages[1])]);
      const [few, many] = [0, 1].map((side) =>
        percentile(
          rounds.map((round) => round[side]),
          0.5,
        ),
      );
      target(`${name}, at 5,000 games over at 10`, many / few, { atMost: 1.5 });
      figure("at 5,000", many, "ms");
    }
    figure(
      "history() at 5,000",
      await pages[1].evaluate(() => window.timed(() => window.game.history())),
      "ms",
    );
  } finally {
    await Promise.all(contexts.map((context) => context.close()));
    for (const profile of profiles) rmSync(profile, { recursive: true });
  }
});
