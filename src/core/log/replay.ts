import { exists, flatMap, isLeft, left, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { match } from "fp-ts/Option";
import { findingDrift, type Checkable } from "./checks.js";
import { countEvents, eventOf, fromRuns } from "./events.js";
import { formatFile } from "./format.js";
import { isSameSetup, type Game, type GameTypes } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import { advanced, firstCheckpoint, type Checkpoint } from "./tally.js";
import { EVENTS_PER_STEP } from "./timeline.js";
import { finish, type Work } from "../game/work.js";
import { decodeHeading, MAX_EVENTS, TOO_MANY_EVENTS, type Recording } from "./recording.js";

/** Walks a recording forwards, holding one state and writing no run out. */
const walk = <G extends GameTypes>(
  game: Game<G>,
  { setup, events }: Recording<G>,
): ((upTo: number) => G["state"]) => {
  let state = game.init(setup);
  let runIndex = 0;
  let runStart = 0;
  let played = 0;
  return (upTo) => {
    for (let run = events[runIndex]; run && played < upTo; run = events[runIndex]) {
      const runEnd = runStart + (run.times ?? 1);
      const stop = Math.min(runEnd, upTo);
      const event = eventOf(run);
      for (; played < stop; played++) state = game.update(state, event);
      if (played >= runEnd) [runIndex, runStart] = [runIndex + 1, runEnd];
    }
    return state;
  };
};

const checkable = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
): Checkable<G["snapshot"]> => {
  const stateAt = walk(game, recording);
  return { length: countEvents(recording.events), snapshotAt: (at) => game.snapshot(stateAt(at)) };
};

export const stateAfter = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
  upTo = Infinity,
): G["state"] => walk(game, recording)(Math.floor(upTo));

export const formatWithChecks = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
): string => formatFile(recording, checkable(game, recording));

const isPlayedOn = <G extends GameTypes>(
  game: Game<G>,
  { setup }: Recording<G>,
  expected: unknown,
): boolean =>
  pipe(
    game.decodeSetup(expected),
    exists((decoded) => isSameSetup(game, decoded, setup)),
  );

export const verifyRecording = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
  expectedSetup?: unknown,
): Result<G["snapshot"]> => {
  const fit = flatMap(decodeHeading(game, recording), () => game.decodeSetup(recording.setup));
  if (isLeft(fit)) return fit;
  if (expectedSetup !== undefined && !isPlayedOn(game, recording, expectedSetup)) {
    return refuse("wrong-setup", "The recording was played on another setup than the one given.");
  }
  const log = checkable(game, recording);
  if (log.length > MAX_EVENTS) return TOO_MANY_EVENTS;
  return pipe(
    finish(findingDrift(log, recording.checks)),
    match(
      () => right(log.snapshotAt(log.length)),
      ({ problem }) => left(problem),
    ),
  );
};

/** Replays a recording in slices, to its end. `onEach` hears where each event has led. */
export function* replaying<G extends GameTypes>(
  game: Game<G>,
  { setup, events }: Recording<G>,
  onEach?: (checkpoint: Checkpoint<G>) => void,
): Work<Checkpoint<G>> {
  const total = countEvents(events);
  let [checkpoint, count] = [firstCheckpoint(game, setup), 0];
  for (const event of fromRuns<G["event"]>(events)) {
    checkpoint = advanced(game, checkpoint, event);
    onEach?.(checkpoint);
    if (++count % EVENTS_PER_STEP === 0) yield count / total;
  }
  return checkpoint;
}
