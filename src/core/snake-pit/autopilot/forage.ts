import type { Work } from "../../work.js";
import type { Place } from "../field.js";
import { hasApple, headOf, type Pit } from "../pit.js";
import { releaseTimes, survey, wayTo, type Board, type Survey } from "./board.js";
import { joinCircuit } from "./circuit.js";
import { eaten, follow, isLost, isOver, isWon, type Run } from "./run.js";

/** A snake that fills more of the floor than this may never untangle itself into a full loop. */
const SHARE_OF_FLOOR = 1 / 3;

/** Where the nearest apple is a trap, so many others are tried. */
const APPLES_TRIED = 3;

/** How far to go round a loop, when no apple is safe, before looking again. */
const WAITING_TICKS = 8;

/** The ways on from the head, through the body too where it will have left in time. */
const waysOn = (board: Board, pit: Pit, release: Int32Array): Survey =>
  survey(board, headOf(pit), (place, tick) => release[place]! <= tick);

/** A head that gets to where the body has been can follow the body from there. */
const hasWayOut = (board: Board, { state }: Run): boolean => {
  const release = releaseTimes(board, state.pit);
  const { reached } = waysOn(board, state.pit, release);
  return reached.some((place, rank) => rank > 0 && release[place]! > 0);
};

function* nextMeal(board: Board, run: Run): Work<Run | undefined> {
  const { pit } = run.state;
  const ways = waysOn(board, pit, releaseTimes(board, pit));
  const apples: Place[] = [];
  for (const place of ways.reached) {
    if (hasApple(pit, place) && apples.push(place) === Math.min(APPLES_TRIED, pit.apples.left))
      break;
  }
  for (const apple of apples) {
    yield;
    const meal = yield* follow(run, wayTo(ways, apple));
    if (isWon(meal) || (!isLost(meal) && hasWayOut(board, meal))) return meal;
  }
  return undefined;
}

function* wait(board: Board, run: Run): Work<Run | undefined> {
  const { arc } = yield* joinCircuit(board, run);
  return arc && (yield* follow(run, arc.slice(1, 1 + WAITING_TICKS)));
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
