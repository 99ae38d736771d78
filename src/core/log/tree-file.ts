// From a recording to a tree with one line, and from a tree's current line back to a recording.

import { isLeft, isRight, left, right, type Either } from "fp-ts/Either";
import type { Game } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import { ifRightThenWork, catchInWork, type Work } from "../game/work.js";
import { replayWithChecks } from "./checked-replay.js";
import type { Checkable, Drift } from "./checks.js";
import { toRuns } from "./events.js";
import { parseFileInSlices } from "./file.js";
import { formatFile } from "./format.js";
import { helpNotedInRecording } from "./help.js";
import { checkHeadingAndGetRules, emptyRecording, type Recording } from "./recording.js";
import { seatFieldsOf, seatsNamedIn } from "./seats.js";
import { emptyTimeline, eventsOf, stateAt, type Timeline } from "./timeline.js";
import { newTree, seek, withCurrentLine, type Tree } from "./tree.js";

/** A recording whose checks fail or whose rules throw, with the cursor at the last event that is sound. */
export interface DivergedRecording extends Drift {
  readonly tree: Tree;
}

/** Why a recording was not opened. If it is sound up to a point, a debugger can still show it. */
export type OpenRefusal = Problem & { readonly drifted?: DivergedRecording };

export type OpenResult = Either<OpenRefusal, Tree>;

function* replayIntoTree(
  id: string,
  game: Game,
  reading: Work<Result<Recording>>,
): Work<OpenResult> {
  const recording = yield* reading;
  if (isLeft(recording)) return recording;
  const { setup, seed, player, rewinds } = recording.right;
  const rules = checkHeadingAndGetRules(game, recording.right);
  if (isLeft(rules)) return rules;
  const dealt = newTree(id, rules.right, setup, seed);
  const {
    timeline: replayed,
    drift,
    skipped,
  } = yield* replayWithChecks(dealt.timeline, recording.right);
  // A board with no events begins a new game, and a file must not choose older rules for that.
  const isNewGame =
    !drift && replayed.length === 0 && rules.right !== game && isRight(game.decodeSetup(setup));
  const log = isNewGame ? emptyTimeline(game, setup) : replayed;
  const tree = withCurrentLine(dealt, {
    ...dealt.line,
    log,
    head: log.length,
    skipped,
    player,
    rewinds,
    help: helpNotedInRecording(recording.right),
    seats: seatsNamedIn(recording.right),
    isFromFile: log.length > 0,
  });
  if (!drift) return right(tree);
  return left({ ...drift.problem, drifted: { ...drift, tree: seek(tree, drift.from) } });
}

/** Reads a recording, replays it and tests its checks. `id` is for the new tree. */
export const openRecording = (
  id: string,
  game: Game,
  reading: Work<Result<Recording>>,
): Work<OpenResult> => catchInWork(replayIntoTree(id, game, reading), left);

/** The same for the text of a file, which may be one that could not be read. */
export const openRecordingText = (id: string, game: Game, text: Result<string>): Work<OpenResult> =>
  openRecording(
    id,
    game,
    ifRightThenWork(text, (file) => parseFileInSlices(game, file)),
  );

/** `player` is whoever is at the element; a recording that was only opened keeps its own. */
export const recordingOf = (
  { timeline, line }: Tree,
  player?: string,
  events = toRuns(eventsOf(timeline)),
): Recording => {
  const { seed, help, rewinds, player: name = player } = line;

  return {
    ...emptyRecording(timeline.game, timeline.setup),
    events,
    ...(seed === undefined ? {} : { seed }),
    ...(name ? { player: name } : {}),
    ...seatFieldsOf(timeline, line.seats),
    ...(help.length > 0 ? { assisted: true } : {}),
    ...(rewinds ? { rewinds } : {}),
  };
};

/** The first `length` events. Their snapshots come from the timeline's checkpoints, so nothing is replayed in full. */
export const checkableOf = (timeline: Timeline, length = timeline.length): Checkable => ({
  length,
  snapshotAt: (index) => timeline.game.snapshot(stateAt(timeline, index)),
});

export const recordingFileText = (tree: Tree, player?: string): string =>
  formatFile(recordingOf(tree, player), checkableOf(tree.timeline));
