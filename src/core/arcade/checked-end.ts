import { isLeft, left, right } from "fp-ts/Either";
import { isSome } from "fp-ts/Option";
import type { Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import { createCheckWatcher } from "../log/checks.js";
import { checkHeadingAndGetRules } from "../log/recording.js";
import { replayInSlices } from "../log/replay.js";
import type { Checkpoint } from "../log/tally.js";
import type { AnyGame, AnyRecording } from "./loaded-game.js";

/** The end of a recording, and the rules that led there. */
export interface CheckedEnd {
  readonly rules: AnyGame;
  readonly end: Checkpoint;
}

/** Replays a link's or a record's recording in slices, and refuses it if one of its checks fails. */
export function* replayToCheckedEnd(
  game: AnyGame,
  recording: AnyRecording,
): Work<Result<CheckedEnd>> {
  const recorded = checkHeadingAndGetRules(game, recording);
  if (isLeft(recorded)) return recorded;
  const rules = recorded.right;
  const watcher = createCheckWatcher(rules.snapshot, recording.checks);
  watcher.visit(rules.init(recording.setup), 0);
  let count = 0;
  const end = yield* replayInSlices(rules, recording, ({ state }) => watcher.visit(state, ++count));
  const drift = watcher.drift(count);
  return isSome(drift) ? left(drift.value.problem) : right({ rules, end });
}
