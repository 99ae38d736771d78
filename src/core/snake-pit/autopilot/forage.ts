import type { Work } from "../../work.js";
import { isLongEnough, sceneOf, stretch } from "./arc.js";
import type { Board } from "./board.js";
import { roller } from "./chance.js";
import { shortArcs } from "./loop.js";
import { nextMeal } from "./meal.js";
import { eaten, follow, isLost, isOver, type Run } from "./run.js";

/** A snake that fills more of the floor than this may never untangle itself into a full loop. */
const SHARE_OF_FLOOR = 1 / 3;

/** How far to go round a loop, when no apple is safe, before looking again. */
const WAITING_TICKS = 8;

function* wait(board: Board, run: Run): Work<Run | undefined> {
  const scene = sceneOf(board, run.state.pit, roller(0));
  for (const short of shortArcs(scene)) {
    yield;
    const arc = yield* stretch(scene, short);
    if (isLongEnough(scene, arc)) return yield* follow(run, arc.slice(1, 1 + WAITING_TICKS));
  }
  return undefined;
}

/** Whether the snake would still be short enough to forage after so many more apples. */
export const staysShort = ({ floor }: Board, { state }: Run, more: number): boolean => {
  const { snake, apples } = state.pit;
  return snake.length + snake.growing + more * apples.growth <= floor * SHARE_OF_FLOOR;
};

/** Goes straight for the nearest apple while that leaves a way out. Gives the run after each. */
export function* forage(board: Board, start: Run, ticks: number): Work<readonly Run[]> {
  const meals: Run[] = [];
  let run: Run | undefined = start;
  while (run && !isOver(run) && run.route.length < ticks && staysShort(board, run, 1)) {
    const fed = meals.at(-1) ?? start;
    const { length, growing } = run.state.pit.snake;
    // By now the body has left every place that it held, so waiting longer is unlikely to help.
    if (run.route.length - fed.route.length > length + growing) break;
    run = (yield* nextMeal(board, run)) ?? (yield* wait(board, run));
    if (run && !isLost(run) && eaten(run) > eaten(fed)) meals.push(run);
  }
  return meals;
}
