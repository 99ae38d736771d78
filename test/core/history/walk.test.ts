// A random walk over all that two tabs can do. Every line of play that was ever on a board must
// still be in the history at the end, as a branch or as the start of one.

import fc from "fast-check";
import { EMPTY } from "rxjs";
import { expect, test } from "vitest";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { listedBranches } from "../../../src/core/time-travel/branches.js";
import { program } from "../../../src/core/time-travel/program.js";
import { run } from "../../../src/effects/runtime.js";
import { corner, pick, START, stripes, ticks, turn } from "../../support/games.js";
import { colourMeHarness, memoryStorage, snakePitHarness } from "../../support/harness.js";
import { branchesOf } from "./support.js";

const GAMES = [
  {
    name: "ColourMe",
    open: colourMeHarness,
    attributes: { rows: 4, cols: 4, colours: 4, turns: 6 },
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

/** The debugger's program on a game, wired as its element wires it. */
const attach = (game) => {
  const debug = run(
    program,
    (command) => (command.type === "toGame" && game.runtime.send(command.msg), EMPTY),
  );
  game.runtime.model$.subscribe((model) =>
    debug.send({ type: "observed", source: game, game: model }),
  );
  return debug;
};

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
  "raceRun",
  "rewind",
];
const OTHERS = ["seek", "file", "earlier", "seed", "skip", "switch", "reload", "close"];

const lineOf = (setup, log) =>
  `${JSON.stringify(setup)} ${log.map((event) => JSON.stringify(event)).join("")}`;

test.each(GAMES)("$name loses no game that had a move", ({ open, attributes, move, file }) => {
  const step = fc.record({
    tab: fc.nat(1),
    kind: fc.oneof(
      { arbitrary: fc.constant("move"), weight: 2 },
      { arbitrary: fc.constantFrom(...PLAIN, ...OTHERS), weight: 3 },
    ),
    n: fc.nat(1000),
  });
  const property = fc.property(fc.array(step, { minLength: 40, maxLength: 80 }), (steps) => {
    const storage = memoryStorage();
    const newTab = () => open({ ...attributes, autosave: true }, storage);
    const tabs = [newTab(), newTab()];
    const debuggers = new Map();
    const debug = (game) => debuggers.get(game) ?? debuggers.set(game, attach(game)).get(game);
    const seen = new Set<string>();

    for (const { tab, kind, n } of steps) {
      const game = tabs[tab];
      if (kind === "move") game.play(...move(n));
      else if (kind === "seek") game.send("seek", { index: n % 6 });
      else if (kind === "file") game.open(file(n));
      else if (kind === "seed") game.set({ seed: ["a", "b", undefined][n % 3] });
      else if (kind === "skip") debug(game).send({ type: "remove", cause: "skip" });
      else if (kind === "reload") tabs[tab] = game.reload();
      else if (kind === "close") {
        game.send("away");
        tabs[tab] = newTab();
      } else if (kind === "earlier") {
        const games = game.history();
        game.send("bringBack", { id: games[n % games.length]?.id });
      } else if (kind === "switch") {
        const branches = listedBranches(debug(game).current().inspection);
        debug(game).send({ type: "switch", id: branches[n % branches.length].id });
      } else game.send(kind);
      tabs[tab].wait(2000);
      expect(tabs[tab].heard("game-error")).toEqual([]);
      const { timeline } = tabs[tab].playthrough();
      if (timeline.length > 0) seen.add(lineOf(timeline.setup, [...eventsOf(timeline)]));
    }

    tabs.forEach((game) => game.send("away"));
    const last = newTab();
    const kept = last.history().flatMap(({ id }) => {
      last.send("bringBack", { id });
      return branchesOf(last).map(({ log }) => lineOf(last.playthrough().timeline.setup, log));
    });
    expect([...seen].filter((line) => !kept.some((whole) => whole.startsWith(line)))).toEqual([]);
  });
  fc.assert(property, {
    seed: Number(process.env.WALK_SEED ?? 22),
    numRuns: Number(process.env.WALKS ?? 60),
  });
});
