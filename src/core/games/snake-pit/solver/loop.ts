import type { Work } from "../../../kit.js";
import type { Place } from "../field.js";
import { hasApple, headOf, snakePlaces } from "../pit.js";
import { bend, isFree, isLongEnough, stretch, type Arc, type Situation } from "./arc.js";
import { UNREACHABLE, neighbours, SIDES, shortestPaths, wayTo } from "./board.js";
import { chase, endOf, extend, isOn, ropeOf, rotate, shorten, type Rope } from "./rope.js";

/** Tries in a row that may fail to widen a loop, before the snake moves on and frees more room. */
const PATIENCE = 6;
const EXITS_TRIED = 8;

/** The free places beside the rope, but for dead ends, which no loop can visit. */
const holes = (situation: Situation, rope: Rope, exit: Place): readonly Place[] => {
  const { board } = situation;
  const isWay = (place: Place): boolean =>
    isFree(situation, place) || place === exit || isOn(rope, place);
  const found: Place[] = [];
  for (let place = 0; place < board.size; place++) {
    if (!isFree(situation, place) || isOn(rope, place)) continue;
    const ways = neighbours(board, place).filter(isWay);
    if (ways.length >= 2 && ways.some((way) => isOn(rope, way))) found.push(place);
  }
  return found;
};

/** Where the rope's end is on the wrong colour to reach any target, gives up a place to change that. */
function* reach(situation: Situation, rope: Rope, targets: readonly Place[]): Work<boolean> {
  const { board, roll } = situation;
  if (yield* chase(board, rope, targets, roll)) return true;
  if (rope.places.length === 1) return false;
  // The end itself may be the very place that was wanted.
  rotate(board, rope, () => roll(SIDES));
  shorten(rope);
  return yield* chase(board, rope, targets, roll);
}

/** Unties the arc from its end, takes in a few more places, and ties it again if it can. */
function* rework(situation: Situation, arc: Arc): Work<Arc> {
  const { board, roll } = situation;
  const exit = arc.at(-1)!;
  const rope = ropeOf(board, arc.slice(0, -1));
  yield;
  const missed = holes(situation, rope, exit);
  if (missed.length === 0) return arc;
  yield;
  for (let taken = 0, wanted = 2 + 2 * roll(8); taken < wanted; taken++) {
    const left = missed.filter((place) => !isOn(rope, place));
    // Leaving some out keeps one hopeless hole from drawing every try.
    const targets = left.filter(() => left.length <= 2 || roll(2) === 0);
    if (!(yield* taken === 0 ? reach(situation, rope, targets) : chase(board, rope, targets, roll)))
      break;
    const target = neighbours(board, endOf(rope)).find((place) => targets.includes(place))!;
    extend(rope, target);
  }
  const isTied = yield* reach(situation, rope, [exit]);
  return isTied && rope.places.length > 1 ? yield* stretch(situation, [...rope.places, exit]) : arc;
}

/** One end may lie in a passage too narrow to turn in. */
function* reworkEitherEnd(situation: Situation, arc: Arc): Work<Arc> {
  if (situation.roll(2) === 0) return yield* rework(situation, arc);
  return (yield* rework(situation, arc.toReversed())).toReversed();
}

const applesOn = ({ pit }: Situation, arc: Arc): number =>
  arc.reduce((count, place) => count + Number(hasApple(pit, place)), 0);

/** Whether the loop holds every apple, and as many places as a loop can. */
export const isComplete = (situation: Situation, arc: Arc): boolean => {
  const { board, pit } = situation;
  return (
    arc.at(-1) === pit.snake.tail &&
    arc.length - 2 + pit.snake.length >= board.floor - board.spare &&
    applesOn(situation, arc) === pit.apples.left
  );
};

export function* widen(situation: Situation, start: Arc): Work<Arc> {
  const worth = (arc: Arc): number => arc.length + applesOn(situation, arc);
  let arc = yield* stretch(situation, start);
  for (let failures = 0; failures < PATIENCE && !isComplete(situation, arc);) {
    yield;
    const bent = yield* stretch(situation, yield* bend(situation, arc));
    const other = worth(bent) > worth(arc) ? bent : yield* reworkEitherEnd(situation, bent);
    const gain = worth(other) - worth(arc);
    if (gain >= 0) arc = other;
    failures = gain > 0 ? 0 : failures + 1;
  }
  return arc;
}

/** The shortest arcs to the places of the body that can be reached, from the tail forwards. */
export function* shortArcs(situation: Situation): Generator<Arc, void, void> {
  const { board, pit } = situation;
  const head = headOf(pit);
  const ways = shortestPaths(board, head, (place) => isFree(situation, place));
  let left = EXITS_TRIED;
  for (const exit of snakePlaces(pit).slice(1).reverse()) {
    const doors = neighbours(board, exit).filter((door) => ways.distance[door] !== UNREACHABLE);
    const door = doors.find((place) => place !== head) ?? doors[0];
    if (door === undefined) continue;
    yield [head, ...wayTo(ways, door), exit];
    if (--left === 0) return;
  }
}

/** The widest loop found through the body, or through as much of its front as can be reached. */
export function* findArc(situation: Situation): Work<Arc | undefined> {
  for (const short of shortArcs(situation)) {
    yield;
    const arc = yield* widen(situation, short);
    if (isLongEnough(situation, arc)) return arc;
  }
  return undefined;
}
