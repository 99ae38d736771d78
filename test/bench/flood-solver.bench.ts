// The solver beside Tatham's Flood, on known optima, and on a page's budget. Given a file of Flood
// game IDs whose turns are their optima, it checks that file instead.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { colourMe, solveColourMe } from "../../src/core/index.js";
import { parseFloodId } from "../../src/core/games/colour-me/flood-id.js";
import { init, status, update } from "../../src/core/games/colour-me/rules.js";
import type { Setup } from "../../src/core/games/colour-me/setup.js";
import {
  PAGE_STEPS,
  solving,
  type Filling as Solution,
} from "../../src/core/games/colour-me/solver/solve.js";
import { rightOf } from "../support/either.js";
import { figure, target } from "./measure.js";

const FLOOD = "sgt-flood --generate 200 14x14c6m0";
const COMMAND_NOT_FOUND = 127;

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

const boardsIn = (lines: readonly string[]): Setup[] =>
  lines.filter((line) => line.trim()).map((line) => rightOf(parseFloodId(line)));

/** Processor time on every thread, the compiler's included: a busy machine skews it least. */
const cpuTimed = <A>(task: () => A): { value: A; ms: number } => {
  const before = process.cpuUsage();
  const value = task();
  const { user, system } = process.cpuUsage(before);
  return { value, ms: (user + system) / 1000 };
};

const solveAll = (boards: readonly Setup[]): { value: Solution[]; ms: number } =>
  cpuTimed(() => boards.map((board) => solveColourMe(board)));

const isProvenWin = (board: Setup, { moves, optimal }: Solution): boolean => {
  const start = init({ ...board, turns: moves.length });
  const end = moves.reduce((state, colour) => update(state, { type: "pick", colour }), start);
  return optimal && status(end) === "won" && end.position.turns === 0;
};

/** Flood's boards, with its own move counts as their turns, and its processor time. */
const runFlood = (): { boards: Setup[]; ms: number } | undefined => {
  const run = spawnSync("sh", ["-c", `PATH=$PATH:/usr/games; ${FLOOD} && times`], {
    encoding: "utf8",
  });
  if (run.error || run.status === COMMAND_NOT_FOUND) return undefined;
  if (run.status !== 0) throw new Error(`${FLOOD} failed: ${run.stderr}`);
  // `times` prints two lines: the shell's user and system time, then its children's.
  const lines = run.stdout.trim().split("\n");
  const times = [...lines.at(-1)!.matchAll(/(\d+)m([\d.]+)s/g)];
  const seconds = sum(times.map(([, minutes, rest]) => 60 * Number(minutes) + Number(rest)));
  return { boards: boardsIn(lines.slice(0, -2)), ms: 1000 * seconds };
};

const raceFlood = (): void => {
  const flood = runFlood();
  if (!flood) {
    console.log("NOT MEASURED: sgt-flood is missing. Install Debian's package sgt-puzzles.");
    return;
  }
  const { boards } = flood;
  const cold = solveAll(boards);
  const warm = solveAll(boards);
  figure(FLOOD, flood.ms / boards.length, "ms a board");
  figure("solver, from a cold start", cold.ms / boards.length, "ms a board");
  figure("solver, once compiled", warm.ms / boards.length, "ms a board");
  figure("sgt-flood's moves", sum(boards.map(({ turns }) => turns)));
  figure("solver's moves", sum(cold.value.map(({ moves }) => moves.length)));
  const failed = boards.filter((board, index) => !isProvenWin(board, cold.value[index]!));
  target("boards without a proven win", failed.length, { atMost: 0 });
  target("share of sgt-flood's time, from a cold start", cold.ms / flood.ms, { atMost: 0.3 });
  figure("share of sgt-flood's time, once compiled", warm.ms / flood.ms);
};

const checkOptima = (path: string): void => {
  const boards = boardsIn(readFileSync(path, "utf8").split("\n"));
  const { value: solutions, ms } = solveAll(boards);
  const missed = boards.filter((board, index) => {
    const solution = solutions[index]!;
    return solution.moves.length !== board.turns || !isProvenWin(board, solution);
  });
  figure(`${boards.length} boards of ${path}`, ms / boards.length, "ms a board");
  // Not a `figure`, which would round it.
  console.log(`       total moves: ${sum(solutions.map(({ moves }) => moves.length))}`);
  target("boards off their stated optimum", missed.length, { atMost: 0 });
};

const runInSlices = (board: Setup): { solution: Solution; slices: number[] } => {
  const work = solving(board, { steps: PAGE_STEPS });
  const slices: number[] = [];
  for (;;) {
    const start = performance.now();
    const step = work.next();
    slices.push(performance.now() - start);
    if (step.done) return { solution: step.value, slices };
  }
};

const spendPageBudget = (side: number, colours: number): void => {
  const board = rightOf(colourMe.deal("bench", { rows: side, cols: side, colours }));
  const { value, ms } = cpuTimed(() => runInSlices(board));
  const { moves, lowerBound } = value.solution;
  const name = `${side} × ${side} in ${colours} colours`;
  figure(`${name}, ${moves.length} moves and at least ${lowerBound}`, ms, "ms");
  figure(`${name}, longest slice`, Math.max(...value.slices), "ms");
};

const proveLarger = (side: number, count: number): void => {
  const boards = Array.from({ length: count }, (_, index) =>
    rightOf(colourMe.deal(`bench-${index}`, { rows: side, cols: side })),
  );
  const { value: solutions, ms } = solveAll(boards);
  const proven = boards.filter((board, index) => isProvenWin(board, solutions[index]!));
  figure(
    `${side} × ${side} at the default budget, ${proven.length} of ${count} proven`,
    ms / count,
    "ms a board",
  );
};

const [path] = process.argv.slice(2);
if (path) {
  checkOptima(path);
} else {
  raceFlood();
  checkOptima("test/cases/flood-boards.txt");
  proveLarger(18, 50);
  proveLarger(24, 20);
  spendPageBudget(40, 6);
  spendPageBudget(100, 10);
}
