import type { Work } from "../../../kit.js";
import type { Board } from "./board.js";
import { circle, isStarved, joinCircuit, type Circuit } from "./circuit.js";
import { forage } from "./forage.js";
import { ENDGAME, persevere, room } from "./persevere.js";
import { eaten, isWon, type Attempt } from "./attempt.js";

/** Five minutes at the classic speed, so the clock is seldom held for the next plan. */
const ROUTE_TICKS = 3000;

/** Laps after which a loop that is not yet complete is taken to be as good as it gets. */
const SETTLING_LAPS = 2;

const hasHadTime = ({ board, attempt, settled }: Circuit, start: Attempt): boolean =>
  settled || attempt.route.length - start.route.length > SETTLING_LAPS * board.floor;

/**
 * Whether the snake gets from here onto a complete loop. A plan keeps nothing for the next, but the
 * next one's first circuit is this very one, so a route may end wherever this holds.
 */
function* isSafe(board: Board, attempt: Attempt): Work<boolean> {
  if (isWon(attempt)) return true;
  const circuit = yield* circle(yield* joinCircuit(board, attempt), (each) =>
    hasHadTime(each, attempt),
  );
  return circuit.settled;
}

/** The last meal, or an earlier one, from which the field can still be filled. */
function* safeMeal(
  board: Board,
  start: Attempt,
  meals: readonly Attempt[],
): Work<Attempt | undefined> {
  for (let count = meals.length; count > 0; count >>= 1) {
    if (yield* isSafe(board, meals[count - 1]!)) return meals[count - 1];
    // Some walls allow no complete loop, and then there is nothing to lose by foraging.
    if (count === meals.length && !(yield* isSafe(board, start))) return meals.at(-1);
  }
  return undefined;
}

/** Goes round for a good while, and on until the route may end or the endgame begins. */
function* pace(start: Circuit): Work<Circuit> {
  const { board } = start;
  // A snake that does not grow is safe on any loop.
  const grows = start.attempt.state.pit.apples.growth > 0;
  for (let circuit = start; ;) {
    const from = circuit.attempt;
    const isFar = (each: Circuit): boolean =>
      each.attempt.route.length - from.route.length >= ROUTE_TICKS &&
      eaten(each.attempt) > eaten(from) &&
      hasHadTime(each, from);
    circuit = yield* circle(
      circuit,
      (each) => isFar(each) || (grows && room(board, each.attempt) <= ENDGAME),
    );
    const { attempt, settled } = circuit;
    if (!grows || !settled || isStarved(circuit) || room(board, attempt) <= ENDGAME) return circuit;
    if (yield* isSafe(board, attempt)) return circuit;
  }
}

/** A stretch of a game in which eaten apples are replaced. */
export function* planEndless(board: Board, start: Attempt): Work<Attempt> {
  const meals = yield* forage(board, start, ROUTE_TICKS);
  return (yield* safeMeal(board, start, meals)) ?? (yield* persevere(board, start, pace));
}
