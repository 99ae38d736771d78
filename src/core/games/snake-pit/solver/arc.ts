import type { Work } from "../../../kit.js";
import { OUTSIDE, type Place } from "../field.js";
import { hasApple, type Pit } from "../pit.js";
import { beside, neighbours, releaseTimes, SIDES, type Board } from "./board.js";
import type { Roll } from "./chance.js";

/**
 * A way from the head, over free places, to a place of the body: the tail, if that can be reached.
 * The body leads on from there to the head, so the two make a loop that the snake can go round.
 */
export type Arc = readonly Place[];

/** One situation, as the search for a loop sees it. */
export interface Situation {
  readonly board: Board;
  readonly pit: Pit;
  readonly release: Int32Array;
  readonly roll: Roll;
}

const PLACES_PER_YIELD = 1024;

export const positionOf = (board: Board, pit: Pit, roll: Roll): Situation => ({
  board,
  pit,
  release: releaseTimes(board, pit),
  roll,
});

export const isFree = ({ release }: Situation, place: Place): boolean => release[place] === 0;

/** Whether the body will have left the arc's end by the time that the head gets there. */
export const isLongEnough = ({ release }: Situation, arc: Arc): boolean =>
  arc.length > release[arc.at(-1)!]!;

/** Wherever two free places lie alongside a step, goes out and back over them and all beyond. */
export function* stretch(situation: Situation, arc: Arc): Work<Arc> {
  const { board } = situation;
  const taken = new Uint8Array(board.size);
  for (const place of arc) taken[place] = 1;
  const isOpen = (place: Place): boolean =>
    place !== OUTSIDE && !taken[place] && isFree(situation, place);
  const ahead = arc.toReversed();
  const done = [ahead.pop()!];
  while (ahead.length > 0) {
    const out: Place[] = [];
    for (let side = 0; side < SIDES && out.length === 0; side++) {
      let near = beside(board, done.at(-1)!, side);
      let far = beside(board, ahead.at(-1)!, side);
      while (isOpen(near) && isOpen(far)) {
        taken[near] = taken[far] = 1;
        out.push(near);
        ahead.push(far);
        near = beside(board, near, side);
        far = beside(board, far, side);
      }
    }
    if (out.length > 0) ahead.push(...out.reverse());
    else done.push(ahead.pop()!);
    if (done.length % PLACES_PER_YIELD === 0) yield;
  }
  return done;
}

/**
 * Takes some corners by the other way round, where that is free: always to gain an apple, never to
 * lose one, and otherwise at random, which moves the holes about until they meet in pairs.
 */
export function* bend(situation: Situation, arc: Arc): Work<Arc> {
  const { board, pit, roll } = situation;
  const taken = new Uint8Array(board.size);
  for (const place of arc) taken[place] = 1;
  const bent = [...arc];
  for (let at = 1; at < bent.length - 1; at++) {
    for (let side = 0; side < SIDES; side++) {
      const [corner, other] = [bent[at]!, beside(board, bent[at - 1]!, side)];
      if (other === OUTSIDE || taken[other] || !isFree(situation, other)) continue;
      if (!neighbours(board, other).includes(bent[at + 1]!) || hasApple(pit, corner)) continue;
      if (!hasApple(pit, other) && roll(2) === 0) continue;
      taken[corner] = 0;
      taken[other] = 1;
      bent[at] = other;
    }
    if (at % PLACES_PER_YIELD === 0) yield;
  }
  return bent;
}
