import { isLeft, tap } from "fp-ts/Either";
import type { Checkable } from "./checks.js";
import { checkRuns, countEvents, eventOf, fromRuns } from "./events.js";
import { formatFile } from "./format.js";
import type { Game, GameTypes } from "../game/game.js";
import { jsonCopy } from "../game/plain-json.js";
import { assertValid, type Result } from "../game/problem.js";
import { advanceCheckpoint, firstCheckpoint, type Checkpoint } from "./tally.js";
import { EVENTS_PER_YIELD } from "./timeline.js";
import { FIRST_VERSION } from "../game/version.js";
import type { Work } from "../game/work.js";
import { checkHeadingAndGetRules, withRulesNamed, type Recording } from "./recording.js";

/** Walks a recording forwards, holding one state and writing no run out. */
const createForwardReplayer = <G extends GameTypes>(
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

export const toCheckableLog = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
): Checkable<G["snapshot"]> => {
  const stateAt = createForwardReplayer(game, recording);
  return { length: countEvents(recording.events), snapshotAt: (at) => game.snapshot(stateAt(at)) };
};

/** The rules that replay a caller's recording, which may have been made by hand. */
export const rulesToReplay = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
): Result<Game<G>> => tap(checkHeadingAndGetRules(game, recording), () => checkRuns(recording));

/** The state after the first `upTo` events. It throws for a recording that the game cannot replay. */
export const stateAfter = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
  upTo = Infinity,
): G["state"] =>
  createForwardReplayer(assertValid(rulesToReplay(game, recording)), recording)(Math.floor(upTo));

export const snapshotAfter = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
  upTo = Infinity,
): G["snapshot"] =>
  toCheckableLog(assertValid(rulesToReplay(game, recording)), recording).snapshotAt(
    Math.floor(upTo),
  );

/** Only the version of the rules that made a recording can work out its checks. */
export const formatWithChecks = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
): string => {
  assertValid(checkRuns(recording));
  const rules = checkHeadingAndGetRules(game, recording);
  const isOtherVersion = isLeft(rules) && rules.left.code === "wrong-version";
  const { version = game.version === undefined ? undefined : FIRST_VERSION } = recording;
  // An `init` that mutates what it is given must not change the setup that the file is about to get.
  const copy = { ...recording, ...jsonCopy({ setup: recording.setup }) };
  const log = isOtherVersion ? undefined : toCheckableLog(assertValid(rules), copy);
  return formatFile({ ...withRulesNamed(game, recording), version }, log);
};

/**
 * Replays a recording in slices, to its end, under the very rules that it is given.
 * `onEach` hears where each event has led.
 */
export function* replayInSlices<G extends GameTypes>(
  game: Game<G>,
  { setup, events }: Recording<G>,
  onEach?: (checkpoint: Checkpoint<G>) => void,
): Work<Checkpoint<G>> {
  const total = countEvents(events);
  let [checkpoint, count] = [firstCheckpoint(game, setup), 0];
  for (const event of fromRuns<G["event"]>(events)) {
    checkpoint = advanceCheckpoint(game, checkpoint, event);
    onEach?.(checkpoint);
    if (++count % EVENTS_PER_YIELD === 0) yield count / total;
  }
  return checkpoint;
}
