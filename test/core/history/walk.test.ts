// A random walk over all that two tabs can do. Every line of play that was ever on a board must
// still be in the history at the end, as a branch or as the start of one.

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { linesOf } from "../../../src/core/log/tree.js";
import { corner, pick, START, stripes, ticks, turn } from "../../support/games.js";
import { colourMeHarness, newBrowser, snakePitHarness } from "../../support/harness.js";
import { debugging } from "../time-travel/rig.js";
import { branchesOf } from "./support.js";

const GAMES = [
  {
    name: "ColourMe",
    open: colourMeHarness,
    attributes: {
      rows: 4,
      cols: 4,
      colours: 4,
      turns: 6,
      controls: "new restart undo save history race",
    },
    move: (n) => [pick(n % 4)],
    file: (n) => stripes(pick(1 + (n % 3))),
  },
  {
    name: "SnakePit",
    open: snakePitHarness,
    attributes: { rows: 12, cols: 12, clock: "manual" },
    move: (n) => [START, turn(["up", "down", "left", "right"][n % 4]), ticks(1 + (n % 3))],
    file: (n) => corner(START, ticks(1 + (n % 3))),
  },
];

const PLAIN = [
  "undo",
  "redo",
  "restart",
  "newGame",
  "save",
  "load",
  "bringBack",
  "playOn",
  "toEnd",
  "rewind",
];
const OTHERS = ["seek", "file", "earlier", "seed", "skip", "switch", "race", "reload", "close"];

const textOf = (setup, log) =>
  `${JSON.stringify(setup)} ${log.map((event) => JSON.stringify(event)).join("")}`;

test.each(GAMES)(
  "$name loses no game that had a move",
  async ({ open, attributes, move, file }) => {
    const step = fc.record({
      tab: fc.nat(1),
      kind: fc.oneof(
        { arbitrary: fc.constant("move"), weight: 2 },
        { arbitrary: fc.constantFrom(...PLAIN, ...OTHERS), weight: 3 },
      ),
      n: fc.nat(1000),
      // The next step may come while this one's transaction is still under way.
      isHurried: fc.boolean(),
    });
    const walks = fc.array(step, { minLength: 40, maxLength: 80 });
    const property = fc.asyncProperty(walks, fc.boolean(), async (steps, broadcasts) => {
      let deals = 0;
      vi.stubGlobal("crypto", { getRandomValues: (words) => words.fill(deals++) });
      const browser = Object.assign(newBrowser(), { broadcasts });
      const newTab = () => open({ ...attributes, autosave: true }, browser).settle();
      const tabs = [await newTab(), await newTab()];
      const debuggers = new Map();
      const debug = (game) => debuggers.get(game) ?? debuggers.set(game, debugging(game)).get(game);
      const seen = new Set<string>();

      for (const { tab, kind, n, isHurried } of steps) {
        const game = tabs[tab];
        if (kind === "move") game.play(...move(n));
        else if (kind === "seek") game.send("seek", { index: n % 6 });
        else if (kind === "file") game.open(file(n));
        else if (kind === "seed") game.set({ seed: ["a", "b", undefined][n % 3] });
        else if (kind === "skip") debug(game).act({ type: "remove", cause: "skip" });
        else if (kind === "race") {
          if (game.buttons().some(({ control }) => control === "race")) game.press("raceRun");
        } else if (kind === "reload") tabs[tab] = await game.reload();
        else if (kind === "close") tabs[tab] = (game.close(), await newTab());
        else if (kind === "earlier") {
          const games = await game.history();
          game.send("bringBack", { id: games[n % games.length]?.id });
        } else if (kind === "switch") {
          const attached = debug(game);
          const lines = linesOf((await game.settle()).tree());
          attached.act({ type: "switch", id: lines[n % lines.length].id });
        } else game.send(kind);
        const now = tabs[tab];
        if (!isHurried || now.controller.isBusy() || kind === "rewind") {
          (await now.settle()).wait(2000);
          await now.settle();
        }
        expect(now.heard("game-error")).toEqual([]);
        const { timeline } = now.tree();
        if (timeline.length > 0) seen.add(textOf(timeline.setup, [...eventsOf(timeline)]));
      }

      tabs.forEach((game) => game.close());
      const last = await newTab();
      const kept = [];
      // A line that only repeats another is dropped when it is left, and the other gets its row. So the list is read afresh.
      const opened = new Set();
      for (let id; (id = (await last.history()).find((row) => !opened.has(row.id))?.id);) {
        opened.add(id);
        await last.send("bringBack", { id }).settle();
        kept.push(...branchesOf(last).map(({ log }) => textOf(last.tree().timeline.setup, log)));
      }
      expect(last.heard("game-error")).toEqual([]);
      expect([...seen].filter((line) => !kept.some((whole) => whole.startsWith(line)))).toEqual([]);
    });
    await fc.assert(property, {
      seed: Number(process.env.WALK_SEED ?? 22),
      numRuns: Number(process.env.WALKS ?? 25),
      // To shrink a walk takes minutes.
      endOnFailure: true,
    });
    // In SnakePit's, one tab plays in a line that the other's conflict has only just made.
    await fc.assert(property, { seed: 11, path: "529", numRuns: 1, endOnFailure: true });
  },
);
