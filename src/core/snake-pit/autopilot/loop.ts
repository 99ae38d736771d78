import type { Work } from "../../work.js";
import { OUTSIDE, type Place } from "../field.js";
import { hasApple, headOf, snakePlaces, type Pit } from "../pit.js";
import { beside, FAR, neighbours, releaseTimes, SIDES, survey, wayTo } from "./board.js";
import type { Board } from "./board.js";
import type { Roll } from "./chance.js";
import { chase, endOf, extend, isOn, ropeOf, rotate, shorten, type Rope } from "./rope.js";

/**
 * A way from the head, over free places, to a place of the body: the tail, if that can be reached.
 * The body leads on from there to the head, so the two make a loop that the snake can go round.
 */
export type Arc = readonly Place[];

/** One position, as the search for a loop sees it. */
export interface Scene {
  readonly board: Board;
  readonly pit: Pit;
  readonly release: Int32Array;
  readonly roll: Roll;
}

/** Tries in a row that may fail to widen a loop, before the snake moves on and frees more room. */
const PATIENCE = 6;
const EXITS_TRIED = 8;

export const sceneOf = (board: Board, pit: Pit, roll: Roll): Scene => ({
  board,
  pit,
  release: releaseTimes(board, pit),
  roll,
});

const isFree = ({ release }: Scene, place: Place): boolean => release[place] === 0;

/** Whether the body will have left the arc's end by the time that the head gets there. */
export const isLongEnough = ({ release }: Scene, arc: Arc): boolean =>
  arc.length > release[arc.at(-1)!]!;

/** Wherever two free places lie alongside a step, goes out and back over them and all beyond. */
const stretch = (scene: Scene, arc: Arc): Arc => {
  const { board } = scene;
  const taken = new Uint8Array(board.size);
  for (const place of arc) taken[place] = 1;
  const isOpen = (place: Place): boolean =>
    place !== OUTSIDE && !taken[place] && isFree(scene, place);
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
  }
  return done;
};

/** The free places that the rope misses, but for dead ends, which no loop can visit. */
const holes = (scene: Scene, rope: Rope, exit: Place): readonly Place[] => {
  const { board, pit } = scene;
  const isWay = (place: Place): boolean =>
    isFree(scene, place) || place === exit || place === headOf(pit);
  const found: Place[] = [];
  for (let place = 0; place < board.size; place++) {
    if (!isFree(scene, place) || isOn(rope, place)) continue;
    if (neighbours(board, place).filter(isWay).length >= 2) found.push(place);
  }
  return found;
};

/** Where the rope's end is on the wrong colour to reach any target, gives up a place to change that. */
function* reach(scene: Scene, rope: Rope, targets: readonly Place[]): Work<boolean> {
  const { board, roll } = scene;
  if (yield* chase(board, rope, targets, roll)) return true;
  if (rope.places.length === 1) return false;
  // The end itself may be the very place that was wanted.
  rotate(board, rope, () => roll(SIDES));
  shorten(rope);
  return yield* chase(board, rope, targets, roll);
}

/** Unties the arc from its end, takes in a few more places, and ties it again if it can. */
function* rework(scene: Scene, arc: Arc): Work<Arc> {
  const { board, roll } = scene;
  const exit = arc.at(-1)!;
  const rope = ropeOf(board, arc.slice(0, -1));
  const missed = holes(scene, rope, exit);
  if (missed.length === 0) return arc;
  for (let taken = 0, wanted = 2 + 2 * roll(3); taken < wanted; taken++) {
    const left = missed.filter((place) => !isOn(rope, place));
    // Leaving some out keeps one hopeless hole from drawing every try.
    const targets = left.filter(() => left.length <= 2 || roll(2) === 0);
    if (!(yield* taken === 0 ? reach(scene, rope, targets) : chase(board, rope, targets, roll)))
      break;
    extend(
      rope,
      neighbours(board, endOf(rope)).find((place) => targets.includes(place))!,
    );
  }
  const isTied = yield* reach(scene, rope, [exit]);
  return isTied && rope.places.length > 1 ? stretch(scene, [...rope.places, exit]) : arc;
}

const applesOn = ({ pit }: Scene, arc: Arc): number =>
  arc.reduce((count, place) => count + Number(hasApple(pit, place)), 0);

/** Whether the loop holds every apple, and as many places as a loop can. */
export const isComplete = (scene: Scene, arc: Arc): boolean => {
  const { board, pit } = scene;
  return (
    arc.at(-1) === pit.snake.tail &&
    arc.length - 2 + pit.snake.length >= board.floor - board.spare &&
    applesOn(scene, arc) === pit.apples.left
  );
};

export function* widen(scene: Scene, start: Arc): Work<Arc> {
  const worth = (arc: Arc): number => arc.length + applesOn(scene, arc);
  let arc = stretch(scene, start);
  for (let failures = 0; failures < PATIENCE && !isComplete(scene, arc);) {
    yield;
    const other = yield* rework(scene, arc);
    const gain = worth(other) - worth(arc);
    if (gain >= 0) arc = other;
    failures = gain > 0 ? 0 : failures + 1;
  }
  return arc;
}

/** The widest loop found through the body, or through as much of its front as can be reached. */
export function* findArc(scene: Scene): Work<Arc | undefined> {
  const { board, pit } = scene;
  const head = headOf(pit);
  const ways = survey(board, head, (place) => isFree(scene, place));
  let tried = 0;
  for (const exit of snakePlaces(pit).slice(1).reverse()) {
    const doors = neighbours(board, exit).filter((door) => ways.distance[door] !== FAR);
    const door = doors.find((place) => place !== head) ?? doors[0];
    if (door === undefined) continue;
    yield;
    const arc = yield* widen(scene, [head, ...wayTo(ways, door), exit]);
    if (isLongEnough(scene, arc)) return arc;
    if (++tried === EXITS_TRIED) break;
  }
  return undefined;
}
