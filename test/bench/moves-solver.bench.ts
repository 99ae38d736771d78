// The solver that a game gets for its `moves`, on ColourMe's known optima and on the hardest sliding
// puzzle of 3 × 3. `npm run bench -- moves-solver 30` takes only the first 30 boards.
import { readFileSync } from "node:fs";
import { GAME } from "../../src/core/game/definition.js";
import { runToCompletion } from "../../src/core/game/work.js";
import { parseFloodId } from "../../src/core/games/colour-me/flood-id.js";
import { definition } from "../../src/core/games/colour-me/game.js";
import { defineGame } from "../../src/core/kit.js";
import { parOf, solveAndPlayFromSetup } from "../../src/core/search/solving.js";
import { rightOf } from "../support/either.js";
import { sliding } from "../support/searchable-games.js";
import { figure, target } from "./measure.js";

const solved = (defined, setup) => {
  const game = defined[GAME];
  const before = process.cpuUsage();
  const run = runToCompletion(solveAndPlayFromSetup(game, game.solve, setup));
  const { user, system } = process.cpuUsage(before);
  return { par: parOf(run), isProven: run.solution.isProven, ms: (user + system) / 1000 };
};

const hardest = solved(sliding, { tiles: "867254301" });
figure("the hardest sliding puzzle of 3 × 3", hardest.ms, "ms");
target("its proven par", hardest.isProven ? hardest.par : Infinity, { atMost: 31 });

const flood = defineGame({
  ...definition,
  moves: ({ position }) =>
    Array.from({ length: position.colours }, (_, colour) => ({ type: "pick", colour })),
});
const boards = readFileSync("test/cases/flood-boards.txt", "utf8")
  .split("\n")
  .filter((line) => line.startsWith("14x14"))
  .slice(0, Number(process.argv[2] ?? Infinity))
  .map((line) => rightOf(parseFloodId(line)));
// A board's turns are its optimum, so they are raised, or a longer route would be a loss.
const runs = boards.map((board) => solved(flood, { ...board, turns: 99 }));
const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const [found, optimal] = [sum(runs.map(({ par }) => par)), sum(boards.map(({ turns }) => turns))];
figure(
  `${boards.length} boards of 14 × 14`,
  sum(runs.map(({ ms }) => ms)) / boards.length,
  "ms a board",
);
target(`moves over the optimal total (${found} and ${optimal})`, found / optimal, { atMost: 1.03 });
