// How well the computer plays. Nothing here depends on the machine but the times, which are processor
// time. `npm run bench -- strength positions.txt` tries that file of positions in place of our own.
import { readFileSync } from "node:fs";
import { drop, four, start } from "../../examples/four/rules.js";
import {
  atLevel,
  forwardStepper,
  pawnRace,
  playOut,
  shareOfPoints,
} from "../support/opponent-games.js";
import { generatePositions } from "./four-positions.js";
import { cpuMs, figure, percentile, target } from "./measure.js";

const [easy, normal, hard] = ["easy", "normal", "hard"].map((level) => atLevel(level));

// `four-positions.ts` describes the file.
const file = process.argv[2];
const lines = file ? readFileSync(file, "utf8").trim().split("\n") : generatePositions(500);
const answers = lines.map((line) => {
  const [played, , keeping] = line.trim().split(" ");
  const state = [...played].reduce((each, column) => drop(each, Number(column) - 1), start);
  const before = cpuMs();
  const { column } = hard(four, state);
  return { ms: cpuMs() - before, isKept: keeping.includes(String(column + 1)) };
});
const thrownAway = answers.filter(({ isKept }) => !isKept).length;
target(`wins or draws that hard throws away, of ${lines.length}`, thrownAway, {
  atMost: (8 / 500) * lines.length,
});
const times = answers.map(({ ms }) => ms);
figure("its median move", percentile(times, 0.5), "ms");
figure("its slowest move", Math.max(...times), "ms");

target("Four: the points of hard against normal", shareOfPoints(four, hard, normal, 40), {
  atLeast: 0.8,
});
target("Four: the points of normal against easy", shareOfPoints(four, normal, easy, 200), {
  atLeast: 0.8,
});

// Eight steps forward take 15 moves, with the other pawn's.
const race = pawnRace();
const races = Array.from({ length: 20 }, (_, seed) =>
  playOut(race, [normal, forwardStepper], String(seed)),
);
const shortest = races.filter(({ winner, length }) => winner === 0 && length === 15).length;
target("pawn races of 20 that normal wins by the shortest way", shortest, { atLeast: 20 });
