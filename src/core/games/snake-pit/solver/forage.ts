import type { Work } from "../../../kit.js";
import { isLongEnough, positionOf, stretch } from "./arc.js";
import type { Board } from "./board.js";
import { roller } from "./chance.js";
import { shortArcs } from "./loop.js";
import { nextMeal } from "./meal.js";
import { eaten, follow, isLost, isOver, type Attempt } from "./attempt.js";

/** A snake that fills more of the floor than this may never untangle itself into a full loop. */
const SHARE_OF_FLOOR = 1 / 3;

/** How far to go round a loop, when no apple is safe, before looking again. */
const WAITING_TICKS = 8;

function* wait(board: Board, attempt: Attempt): Work<Attempt | undefined> {
  const position = positionOf(board, attempt.state.pit, roller(0));
  for (const short of shortArcs(position)) {
    yield;
    const arc = yield* stretch(position, short);
    if (isLongEnough(position, arc)) return yield* follow(attempt, arc.slice(1, 1 + WAITING_TICKS));
  }
  return undefined;
}

/** Whether the snake would still be short enough to forage after so many more apples. */
export const staysShort = ({ floor }: Board, { state }: Attempt, more: number): boolean => {
  const { snake, apples } = state.pit;
  return snake.length + snake.growing + more * apples.growth <= floor * SHARE_OF_FLOOR;
};

/** Goes straight for the nearest apple while that leaves a way out. Gives the attempt after each. */
export function* forage(board: Board, start: Attempt, ticks: number): Work<readonly Attempt[]> {
  const meals: Attempt[] = [];
  let attempt: Attempt | undefined = start;
  while (
    attempt &&
    !isOver(attempt) &&
    attempt.route.length < ticks &&
    staysShort(board, attempt, 1)
  ) {
    const fed = meals.at(-1) ?? start;
    const { length, growing } = attempt.state.pit.snake;
    // By now the body has left every place that it held, so waiting longer is unlikely to help.
    if (attempt.route.length - fed.route.length > length + growing) break;
    attempt = (yield* nextMeal(board, attempt)) ?? (yield* wait(board, attempt));
    if (attempt && !isLost(attempt) && eaten(attempt) > eaten(fed)) meals.push(attempt);
  }
  return meals;
}
