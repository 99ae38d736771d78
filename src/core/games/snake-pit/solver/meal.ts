import type { Work } from "../../../kit.js";
import type { Place } from "../field.js";
import { hasApple, headOf, type Pit } from "../pit.js";
import { releaseTimes, shortestPaths, wayTo, type Board, type ShortestPaths } from "./board.js";
import { follow, isLost, isWon, type Attempt } from "./attempt.js";

/** Where the nearest apple is a trap, so many others are tried. */
const APPLES_TRIED = 3;

/** The ways on from the head, through the body too where it will have left in time. */
const waysOn = (board: Board, pit: Pit, release: Int32Array): ShortestPaths =>
  shortestPaths(board, headOf(pit), (place, tick) => release[place]! <= tick);

/** A head that gets to where the body has been can follow the body from there. */
const hasWayOut = (board: Board, { state }: Attempt): boolean => {
  const release = releaseTimes(board, state.pit);
  const { reached } = waysOn(board, state.pit, release);
  return reached.some((place, rank) => rank > 0 && release[place]! > 0);
};

/** Goes straight to a near apple, if that wins or leaves a way out. */
export function* nextMeal(board: Board, attempt: Attempt): Work<Attempt | undefined> {
  const { pit } = attempt.state;
  const ways = waysOn(board, pit, releaseTimes(board, pit));
  const apples: Place[] = [];
  for (const place of ways.reached) {
    if (hasApple(pit, place) && apples.push(place) === Math.min(APPLES_TRIED, pit.apples.left))
      break;
  }
  for (const apple of apples) {
    yield;
    const meal = yield* follow(attempt, wayTo(ways, apple));
    if (isWon(meal) || (!isLost(meal) && hasWayOut(board, meal))) return meal;
  }
  return undefined;
}
