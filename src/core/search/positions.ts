// What the two searches of a puzzle share: the positions that they have reached, and the best of them.

import type { GameTypes } from "../game/game.js";
import type { Work } from "../game/work.js";
import { hasDrawn } from "./luck.js";
import { MAX_KEPT_BYTES } from "./memory.js";
import { CHARACTERS_PER_STEP, isOver, isTimeToYield, positionKeyOf, winnerOf } from "./search.js";
import type { SearchContext } from "./search.js";
import type { Trail } from "./trail.js";
import { visitedPositions } from "./visited.js";

export interface Position<G extends GameTypes> {
  readonly state: G["state"];
  readonly score: number;
  /** The moves that lead here. An event that `isMove` leaves out is free, as it is in par. */
  readonly cost: number;
  readonly trail?: Trail<G["event"]>;
}

export interface Puzzle<G extends GameTypes> {
  readonly search: SearchContext<G>;
  readonly start: Position<G>;
  readonly budget: number;
  /** Records a visit, and says whether it is the cheapest yet to that position. */
  readonly visit: (key: string, cost: number) => boolean;
  /** The cheapest win so far. */
  win?: Position<G>;
  /** Where to head for if there is no win. */
  best: Position<G>;
  /** Once a move has drawn a chance, no route can be relied on. */
  hasDrawn?: boolean;
  /** Whether a position has been dropped for lack of memory, so that to run out of them proves nothing. */
  hasDropped?: boolean;
  idleTries: number;
}

export const newPuzzle = <G extends GameTypes>(
  search: SearchContext<G>,
  budget: number,
): Puzzle<G> => {
  const state = search.imagine();
  const start = { state, score: search.game.score?.(state) ?? 0, cost: 0 };
  const visit = visitedPositions();
  visit(positionKeyOf(search.game, state), 0);
  return { search, start, budget, visit, best: start, idleTries: 0 };
};

/** A move that changes nothing is mostly quick, so the budget allows this many of them for each step. */
const IDLE_TRIES_PER_STEP = 4;

export const spentOn = <G extends GameTypes>({ search, idleTries }: Puzzle<G>): number =>
  Math.max(search.steps, idleTries / IDLE_TRIES_PER_STEP);

export const canGoOn = <G extends GameTypes>(puzzle: Puzzle<G>): boolean =>
  !puzzle.hasDrawn && spentOn(puzzle) < puzzle.budget;

/** A position with its trail and its event, apart from its state. */
const POSITION_BYTES = 150;

/** How many positions like this one fit in half of the memory. */
export const roomFor = <G extends GameTypes>(
  { search }: Puzzle<G>,
  like: Position<G>,
  extraBytes = 0,
): number => MAX_KEPT_BYTES / 2 / (POSITION_BYTES + extraBytes + search.sizeOf(like.state));

/** Tries each move from a position, and hands `keep` every new position from which play goes on. */
export function* expand<G extends GameTypes>(
  puzzle: Puzzle<G>,
  from: Position<G>,
  keep: (position: Position<G>) => void,
): Work<void> {
  const { search } = puzzle;
  const { game } = search;
  for (const event of game.moves(from.state)) {
    const state = game.update(from.state, event);
    if (isTimeToYield(search)) yield;
    if (state === from.state) {
      puzzle.idleTries++;
      continue;
    }
    if (hasDrawn(search.generators, from.state, state)) return void (puzzle.hasDrawn = true);
    search.steps++;
    const key = positionKeyOf(game, state);
    const cost = from.cost + Number(game.isMove(event));
    if (!puzzle.visit(key, cost)) continue;
    search.steps += Math.floor(key.length / CHARACTERS_PER_STEP);
    const score = game.score?.(state) ?? 0;
    const position = { state, score, cost, trail: { event, before: from.trail } };
    if (!isOver(search, state)) keep(position);
    else if (winnerOf(game, state) === 0) {
      if (cost < (puzzle.win?.cost ?? Infinity)) puzzle.win = position;
      // A move that loses and gains nothing is no advice, so the route stops short of it.
    } else if (score > puzzle.best.score) puzzle.best = score > from.score ? position : from;
  }
}
