import type { Work } from "../../work.js";
import type { Place } from "../field.js";
import { hasApple, headOf, snakePlaces } from "../pit.js";
import { bend, isFree, isLongEnough, stretch, type Arc, type Scene } from "./arc.js";
import { FAR, neighbours, SIDES, survey, wayTo } from "./board.js";
import { chase, endOf, extend, isOn, ropeOf, rotate, shorten, type Rope } from "./rope.js";

/** Tries in a row that may fail to widen a loop, before the snake moves on and frees more room. */
const PATIENCE = 6;
const EXITS_TRIED = 8;

/** The free places beside the rope, but for dead ends, which no loop can visit. */
const holes = (scene: Scene, rope: Rope, exit: Place): readonly Place[] => {
  const { board } = scene;
  const isWay = (place: Place): boolean =>
    isFree(scene, place) || place === exit || isOn(rope, place);
  const found: Place[] = [];
  for (let place = 0; place < board.size; place++) {
    if (!isFree(scene, place) || isOn(rope, place)) continue;
    const ways = neighbours(board, place).filter(isWay);
    if (ways.length >= 2 && ways.some((way) => isOn(rope, way))) found.push(place);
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
  yield;
  const missed = holes(scene, rope, exit);
  if (missed.length === 0) return arc;
  yield;
  for (let taken = 0, wanted = 2 + 2 * roll(8); taken < wanted; taken++) {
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
  return isTied && rope.places.length > 1 ? yield* stretch(scene, [...rope.places, exit]) : arc;
}

/** One end may lie in a passage too narrow to turn in. */
function* reworkEitherEnd(scene: Scene, arc: Arc): Work<Arc> {
  if (scene.roll(2) === 0) return yield* rework(scene, arc);
  return (yield* rework(scene, arc.toReversed())).toReversed();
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
  let arc = yield* stretch(scene, start);
  for (let failures = 0; failures < PATIENCE && !isComplete(scene, arc);) {
    yield;
    const bent = yield* stretch(scene, yield* bend(scene, arc));
    const other = worth(bent) > worth(arc) ? bent : yield* reworkEitherEnd(scene, bent);
    const gain = worth(other) - worth(arc);
    if (gain >= 0) arc = other;
    failures = gain > 0 ? 0 : failures + 1;
  }
  return arc;
}

/** The shortest arcs to the places of the body that can be reached, from the tail forwards. */
export function* shortArcs(scene: Scene): Generator<Arc, void, void> {
  const { board, pit } = scene;
  const head = headOf(pit);
  const ways = survey(board, head, (place) => isFree(scene, place));
  let left = EXITS_TRIED;
  for (const exit of snakePlaces(pit).slice(1).reverse()) {
    const doors = neighbours(board, exit).filter((door) => ways.distance[door] !== FAR);
    const door = doors.find((place) => place !== head) ?? doors[0];
    if (door === undefined) continue;
    yield [head, ...wayTo(ways, door), exit];
    if (--left === 0) return;
  }
}

/** The widest loop found through the body, or through as much of its front as can be reached. */
export function* findArc(scene: Scene): Work<Arc | undefined> {
  for (const short of shortArcs(scene)) {
    yield;
    const arc = yield* widen(scene, short);
    if (isLongEnough(scene, arc)) return arc;
  }
  return undefined;
}
