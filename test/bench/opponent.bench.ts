// The two-player search beside boardgame.io's MCTSBot, on the rules of examples/four. All times are
// processor time. `npm run bench -- opponent 20` plays 20 games in place of 100.
import { createRequire } from "node:module";
import { drop, four, moves, start, winner, type State } from "../../examples/four/rules.js";
import { GAME } from "../../src/core/game/definition.js";
import { runToCompletion } from "../../src/core/game/work.js";
import { defineGame, object, variants, wholeNumber } from "../../src/core/kit.js";
import { cpuMs, figure, percentile, target } from "./measure.js";

// boardgame.io checks each state for JSON unless it is told that this is production.
process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { MCTSBot } = require("boardgame.io/ai");
const { CreateGameReducer, InitializeGame } = require("boardgame.io/internal");

const timed = async <A>(task: () => A): Promise<[Awaited<A>, number]> => {
  const before = cpuMs();
  return [await task(), cpuMs() - before];
};

const theirGame = {
  setup: () => start,
  moves: { drop: ({ G }, column: number) => drop(G, column) },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) =>
    G.status === "playing"
      ? undefined
      : G.status === "drawn"
        ? { draw: true }
        : { winner: String(winner(G)) },
};
const enumerate = (G: State) => moves(G).map(({ column }) => ({ move: "drop", args: [column] }));
const theirReducer = CreateGameReducer({ game: theirGame });
const theirStart = InitializeGame({ game: theirGame, numPlayers: 2 });
const theirMove = async (state, iterations: number, seed?: string) => {
  const bot = new MCTSBot({ game: theirGame, enumerate, iterations, seed });
  return (await bot.play(state, state.ctx.currentPlayer)).action;
};

const barePlayouts = (count: number): void => {
  for (let played = 0; played < count; played++) {
    for (let state = start; state.status === "playing";) {
      const open = moves(state);
      state = drop(state, open[Math.floor(Math.random() * open.length)]!.column);
    }
  }
};

const STEPS = 500_000;

/** The search asks for the winner once a playout. */
const playoutsIn = (seed: number): number => {
  let asked = 0;
  const counting = defineGame({
    name: "four",
    setup: object({}),
    event: variants({ drop: { column: wholeNumber(0, 6) } }),
    deal: () => ({}),
    init: () => start,
    update: (state, { column }) => drop(state, column),
    moves,
    turn: ({ turn }) => turn,
    winner: (state) => (asked++, winner(state)),
  });
  counting.bestMove(start, { steps: STEPS, seed });
  return asked;
};

const ROUNDS = 15;
const times = { ours: [], bare: [], theirs: [] };
for (let seed = 0; seed < ROUNDS; seed++) {
  times.ours.push((await timed(() => four.bestMove(start, { steps: STEPS, seed })))[1]);
  times.bare.push((await timed(() => barePlayouts(25_000)))[1]);
  // Without a seed it uses Math.random, which is its quickest.
  times.theirs.push((await timed(() => theirMove(theirStart, 300)))[1]);
}
const median = (values: readonly number[]): number => percentile(values, 0.5);
// The least time is the one that the machine's other work has disturbed least.
const ours = Math.max(...times.ours.map((ms, seed) => playoutsIn(seed) / ms));
const [bare, theirs] = [25_000 / Math.min(...times.bare), 300 / Math.min(...times.theirs)];
figure("the search", 1000 * ours, "playouts a second");
figure("bare playouts through the reducer", 1000 * bare, "a second");
figure("MCTSBot", 1000 * theirs, "playouts a second");
target("playouts over MCTSBot's", ours / theirs, { atLeast: 100 });
target("playouts over bare ones", ours / bare, { atLeast: 0.6 });

for (const level of ["easy", "normal", "hard"] as const) {
  const [, ms] = await timed(() => runToCompletion(four[GAME].reply(start, level, "bench")));
  figure(`the first move at ${level}`, ms, "ms");
}

// Each side's budget follows its last move's speed, so that both take this long over every move.
const MOVE_MS = 100;
const games = Number(process.argv[2] ?? 100);
const spent = { ours: [], theirs: [] };
const results = { won: 0, drawn: 0, lost: 0 };
const refitted = (budget: number, ms: number): number =>
  Math.ceil(budget * Math.min(2, MOVE_MS / ms));
for (let round = 0; round < games; round++) {
  const ourSide = round % 2;
  let steps = Math.ceil((STEPS * MOVE_MS) / median(times.ours));
  let iterations = Math.ceil(theirs * MOVE_MS);
  let state = theirStart;
  while (state.G.status === "playing") {
    const { G, ctx } = state;
    if (G.turn === ourSide) {
      const [{ column }, ms] = await timed(() => four.bestMove(G, { steps, seed: round }));
      const payload = { type: "drop", args: [column], playerID: ctx.currentPlayer };
      state = theirReducer(state, { type: "MAKE_MOVE", payload });
      spent.ours.push(ms);
      // A forced move takes no time, and says nothing about speed.
      if (ms > MOVE_MS / 4) steps = refitted(steps, ms);
    } else {
      const [action, ms] = await timed(() => theirMove(state, iterations));
      state = theirReducer(state, action);
      spent.theirs.push(ms);
      iterations = refitted(iterations, ms);
    }
  }
  const side = winner(state.G);
  results[side === undefined ? "drawn" : side === ourSide ? "won" : "lost"]++;
}
const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b) / values.length;
figure("MCTSBot's time a move", mean(spent.theirs), "ms");
target("our time a move over MCTSBot's", mean(spent.ours) / mean(spent.theirs), { atMost: 1 });
const { won, drawn, lost } = results;
target(`share of games won (${won} won, ${drawn} drawn, ${lost} lost)`, won / games, {
  atLeast: 0.95,
});
target("share of the points", (won + drawn / 2) / games, { atLeast: 0.99 });
