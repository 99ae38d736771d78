// How many of a file's Sokoban levels the solver that Boxes gets for its `moves` can win, at the budget
// of a hint: `npm run bench -- sokoban levels.xsb`. With no file it takes the example's own rooms.
import { readFileSync } from "node:fs";
import { levelsIn } from "../../examples/boxes/collection.js";
import { parseLevel } from "../../examples/boxes/files.js";
import { levels } from "../../examples/boxes/levels.js";
import { boxes } from "../../examples/boxes/rules.js";
import { GAME } from "../../src/core/game/definition.js";
import { runToCompletion } from "../../src/core/game/work.js";
import { rightOf } from "../support/either.js";
import { cpuMs, figure, percentile, target } from "./measure.js";

const [path] = process.argv.slice(2);
const rooms = path
  ? levelsIn(readFileSync(path, "utf8")).map(({ title, text }) => ({
      title,
      setup: rightOf(parseLevel(text)),
    }))
  : Object.entries(levels).map(([title, setup]) => ({ title, setup }));

const runs = rooms.map(({ title, setup }) => {
  const [start, before] = [boxes.init(setup), cpuMs()];
  const { events, isProven } = runToCompletion(boxes[GAME].solve(start));
  const ms = cpuMs() - before;
  const isWon = boxes.snapshot(events.reduce(boxes.update, start)).status === "won";
  const fewest = Number(/fewest moves: (\d+)/.exec(title)?.[1]);
  return {
    title,
    ms,
    isWon,
    isProven,
    isWrong: fewest && events.length !== fewest,
    moves: events.length,
  };
});

const won = runs.filter(({ isWon }) => isWon);
const times = runs.map(({ ms }) => ms);
// Microban has 155 levels, and the target there is 135.
target(`levels won, of ${runs.length}`, won.length, {
  atLeast: Math.ceil((runs.length * 135) / 155),
});
figure("wins proven to be the shortest", won.filter(({ isProven }) => isProven).length);
target(
  "answers that are called proven, but lose or differ from the fewest moves in the title",
  runs.filter(({ isProven, isWon, isWrong }) => isProven && (isWrong || !isWon)).length,
  { atMost: 0 },
);
figure("the median search", percentile(times, 0.5), "ms");
figure("the longest search", percentile(times, 1), "ms");
figure("the longest win", Math.max(...won.map(({ moves }) => moves)), "moves");
console.log(`       not won: ${runs.flatMap((run) => (run.isWon ? [] : run.title)).join(", ")}`);
