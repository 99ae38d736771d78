import { flatMap, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import type { Result } from "../problem.js";
import { soundLine } from "../program/line.js";
import { decodeRecording, parseFile, type Recording } from "../recording.js";
import { stateAt, type Timeline } from "../timeline.js";
import { game, type SnakePit } from "./game.js";
import type { State } from "./rules.js";
import type { Setup } from "./setup.js";

/** A second timeline, aligned with the player's on ticks, so that pauses and turns take no time. */
export interface Ghost {
  readonly setup: Setup;
  /** Where it is after so many ticks of a game on that setup; it runs on no other. */
  readonly at: (setup: Setup, ticks: number) => State | undefined;
}

/** The first state with this many ticks, or the last where the run was shorter. */
const stateAtTick = (timeline: Timeline<SnakePit>, ticks: number): State => {
  let [low, high] = [0, timeline.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (stateAt(timeline, middle).ticks < ticks) low = middle + 1;
    else high = middle;
  }
  return stateAt(timeline, low);
};

export const ghostOf = (timeline: Timeline<SnakePit>): Ghost => {
  const key = game.setupKey(timeline.setup);
  return {
    setup: timeline.setup,
    at: (setup, ticks) =>
      setup === timeline.setup || game.setupKey(setup) === key
        ? stateAtTick(timeline, ticks)
        : undefined,
  };
};

const fromRecording = (recording: Recording<SnakePit>): Result<Ghost> =>
  pipe(
    soundLine(game, recording),
    map(({ timeline }) => ghostOf(timeline)),
  );

export const decodeGhost = (value: unknown): Result<Ghost> =>
  pipe(decodeRecording(game, value), flatMap(fromRecording));

export const parseGhost = (text: string): Result<Ghost> =>
  pipe(parseFile(game, text), flatMap(fromRecording));
