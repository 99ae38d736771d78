// What the kit makes of a game's `solve`: a route to follow, and a whole run for par.

import { accepting, decode, flag, object, wholeNumber } from "../game/codec.js";
import { runWorkWithExactMath } from "../game/exact-math.js";
import { isEndState, isTick } from "../game/game.js";
import type { Game, GameTypes, Solution, Solve } from "../game/game.js";
import { assertValid } from "../game/problem.js";
import type { Work } from "../game/work.js";
import { byContent } from "../log/events.js";
import { hasWon, outcomeAt } from "../log/outcome.js";
import {
  emptyTimeline,
  EVENTS_PER_YIELD,
  playAndLogEvent,
  type Timeline,
} from "../log/timeline.js";

const unknownListCodec = accepting("a list", (value): value is readonly unknown[] =>
  Array.isArray(value),
);

const solutionCodec = object(
  { events: unknownListCodec },
  { isProven: flag, isGuess: flag, fewestMoves: wholeNumber(0) },
);

/**
 * The solver's answer, with each event checked as a player's would be. In a game with a clock, the
 * solver is given a state that has been started, and its route always ends with a tick.
 */
export function* solveFromState<G extends GameTypes>(
  game: Game<G>,
  solve: Solve<G>,
  state: G["state"],
): Work<Solution<G["event"]>> {
  const { clock } = game;
  const started = clock?.start ? game.update(state, clock.start) : state;
  // A solver may be loaded apart from its game, so this is where it gets the game's Math.
  const answer: unknown = yield* runWorkWithExactMath(() => solve(started));
  const solution = assertValid(decode(solutionCodec, "solve()", answer));
  const once = byContent<G["event"]>();
  const events: G["event"][] = [];
  for (const each of solution.events) {
    const place = `solve().events[${events.length}]`;
    const event = once(each, () => assertValid(game.decodeEvent(each, place)));
    if (events.push(event) % EVENTS_PER_YIELD === 0) yield;
  }
  const last = events.at(-1);
  if (clock && !(last && isTick(game, last))) events.push(clock.tick);
  return { isProven: false, ...solution, events };
}

/** The solver's own game on a board. Where it had to guess there is none: the log is empty, and `solution.isGuess` says why. */
export interface SolverRun<G extends GameTypes = GameTypes> {
  /** Its first answer, from the setup. */
  readonly solution: Solution<G["event"]>;
  /** Every answer that it gave, in order. The run can be played again from these. */
  readonly answers: readonly Solution<G["event"]>[];
  readonly timeline: Timeline<G>;
}

/** Over an hour at ten ticks a second. A game with no end would keep a racer waiting for ever. */
const MAX_SOLVER_RUN_STEPS = 50_000;

/** Follows `solution` from the setup, and asks the solver again wherever a route stops short. */
export function* playOutSolution<G extends GameTypes>(
  game: Game<G>,
  solve: Solve<G>,
  setup: G["setup"],
  solution: Solution<G["event"]>,
): Work<SolverRun<G>> {
  const unplayed = emptyTimeline(game, setup);
  let timeline = unplayed;
  if (game.clock?.start) timeline = playAndLogEvent(timeline, game.clock.start);
  const answers: Solution<G["event"]>[] = [];
  for (let route = solution; ; route = yield* solveFromState(game, solve, timeline.end.state)) {
    if (route.isGuess) {
      const guess = { ...route, events: [] };
      return { solution: guess, answers: [guess], timeline: unplayed };
    }
    answers.push(route);
    const before = timeline.end.tally.steps;
    for (const event of route.events) {
      if (!isEndState(game, timeline.end.state)) timeline = playAndLogEvent(timeline, event);
      yield;
    }
    const { state, tally } = timeline.end;
    const isDone = route.isProven || isEndState(game, state);
    if (isDone || tally.steps === before || tally.steps >= MAX_SOLVER_RUN_STEPS)
      return { solution, answers, timeline };
  }
}

export function* solveAndPlayFromSetup<G extends GameTypes>(
  game: Game<G>,
  solve: Solve<G>,
  setup: G["setup"],
): Work<SolverRun<G>> {
  // A guess makes no run, so the kit's own solver need not work one out.
  const sure = (solve === game.solve && game.solveWithoutGuessing) || solve;
  const solution = yield* solveFromState(game, sure, game.init(setup));
  return yield* playOutSolution(game, sure, setup, solution);
}

/** The cost of the solver's win, or `Infinity` if it did not win. */
export const parOf = <G extends GameTypes>({ timeline }: SolverRun<G>): number => {
  const outcome = outcomeAt(timeline, timeline.end);
  return hasWon(outcome) ? outcome.cost : Infinity;
};
