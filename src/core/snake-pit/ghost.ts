import { flatMap, map, mapLeft } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import type { Result } from "../problem.js";
import { openedLine } from "../program/line.js";
import type { Recording } from "../recording.js";
import { stateAt, type Timeline } from "../timeline.js";
import { game } from "./game.js";
import type { Model, Played } from "./model.js";
import type { State } from "./rules.js";

// A ghost is a second timeline, aligned with the player's on ticks: pauses and turns take no time.

export const ghostFrom = (recording: Result<Recording<Played>>): Result<Timeline<Played>> =>
  pipe(
    recording,
    flatMap((each) =>
      pipe(
        openedLine<Played>(game, each),
        mapLeft(({ problem }) => problem),
      ),
    ),
    map(({ timeline }) => timeline),
  );

/** The first state with this many ticks, or the last where the run was shorter. */
const stateAtTick = (timeline: Timeline<Played>, ticks: number): State => {
  let [low, high] = [0, timeline.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (stateAt(timeline, middle).ticks < ticks) low = middle + 1;
    else high = middle;
  }
  return stateAt(timeline, low);
};

/** Where the ghost is now. It runs only on the setup that it was recorded on. */
export const ghostState = ({ ghost, shared: { line } }: Model): State | undefined => {
  if (ghost?.is !== "ready" || !line) return undefined;
  const [theirs, ours] = [ghost.timeline.setup, line.timeline.setup];
  const isSameGame = theirs === ours || game.setupKey(theirs) === game.setupKey(ours);
  return isSameGame ? stateAtTick(ghost.timeline, line.state.ticks) : undefined;
};
