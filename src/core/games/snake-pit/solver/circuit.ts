import type { Work } from "../../../kit.js";
import type { Place } from "../field.js";
import { isSnake, snakePlaces } from "../pit.js";
import { isLongEnough, positionOf, type Arc } from "./arc.js";
import { neighbours, type Board } from "./board.js";
import { roller, type Roll } from "./chance.js";
import { findArc, isComplete, widen } from "./loop.js";
import { nextMeal } from "./meal.js";
import { isOn, ropeOf } from "./rope.js";
import { eaten, follow, isOver, isWon, type Attempt } from "./attempt.js";

/** A snake going round a loop, which widens as the body moves out of the way. */
export interface Circuit {
  readonly board: Board;
  readonly roll: Roll;
  readonly attempt: Attempt;
  /** Absent once the game is over, or where no loop was found. */
  readonly arc: Arc | undefined;
  /** The loop is complete. If it misses no place, going round it wins, whatever is dealt. */
  readonly settled: boolean;
  /** The attempt as it was soon after its last apple. */
  readonly fed: Attempt;
}

/** Laps without an apple, after which the rest are taken to be out of reach. */
const HUNGRY_LAPS = 4;

export function* joinCircuit(board: Board, attempt: Attempt, seed = 0): Work<Circuit> {
  const roll = roller(seed);
  const position = positionOf(board, attempt.state.pit, roll);
  const arc = isOver(attempt) ? undefined : yield* findArc(position);
  return { board, roll, attempt, arc, settled: !!arc && isComplete(position, arc), fed: attempt };
}

/** The whole loop, from the head onwards. */
const loopOf = (arc: Arc, { state }: Attempt): readonly Place[] => {
  const body = snakePlaces(state.pit);
  return arc.concat(body.slice(1, body.indexOf(arc.at(-1)!)).reverse());
};

/** What lies ahead of the head, once it has gone so many ticks round the loop. */
const arcAfter = (loop: readonly Place[], ticks: number, { state }: Attempt): Arc => {
  const turned = loop.slice(ticks).concat(loop.slice(0, ticks));
  const exit = turned.findIndex((place, index) => index > 0 && isSnake(state.pit, place));
  return turned.slice(0, exit + 1);
};

/** How far round the loop it first passes a place that it misses: no sooner can it be widened. */
const firstOpening = (board: Board, loop: readonly Place[]): number => {
  const rope = ropeOf(board, loop);
  return loop.findIndex((place) => neighbours(board, place).some((next) => !isOn(rope, next)));
};

function* advance(circuit: Circuit, arc: Arc): Work<Circuit> {
  const { board, roll, attempt: before } = circuit;
  const loop = loopOf(arc, before);
  const gap = arc.length - 2;
  const ticks = Math.max(
    1,
    circuit.settled ? gap : Math.max(gap >> 1, firstOpening(board, loop) - gap - 1),
  );
  yield;
  const attempt = yield* follow(before, loop.slice(1, 1 + ticks));
  if (isOver(attempt)) return { ...circuit, attempt, arc: undefined, settled: false };
  yield;
  const position = positionOf(board, attempt.state.pit, roll);
  const wider = yield* widen(position, arcAfter(loop, ticks, attempt));
  const next = isLongEnough(position, wider) ? wider : ((yield* findArc(position)) ?? wider);
  const fed = eaten(attempt) > eaten(before) ? attempt : circuit.fed;
  return { board, roll, attempt, arc: next, settled: isComplete(position, next), fed };
}

const hungryLaps = ({ board, attempt, fed }: Circuit): number =>
  (attempt.route.length - fed.route.length) / board.floor;

export const isStarved = (circuit: Circuit): boolean => hungryLaps(circuit) > HUNGRY_LAPS;

/** Some apples cannot be taken into a loop without narrowing it. Leaves the loop for one of them. */
function* snatch(circuit: Circuit): Work<Circuit | undefined> {
  const { board, roll, attempt } = circuit;
  const meal = yield* nextMeal(board, attempt);
  const joined = meal && (yield* joinCircuit(board, meal, roll(board.size)));
  return joined && (joined.arc || isWon(joined.attempt)) ? joined : undefined;
}

/** Goes round until that is enough, the game is over, or nothing more is being eaten. */
export function* circle(start: Circuit, isEnough: (circuit: Circuit) => boolean): Work<Circuit> {
  let circuit = start;
  while (circuit.arc && !isStarved(circuit) && !isEnough(circuit)) {
    const snatched = hungryLaps(circuit) > 1 ? yield* snatch(circuit) : undefined;
    circuit = snatched ?? (yield* advance(circuit, circuit.arc));
  }
  return circuit;
}
