import { isLeft, left, right, type Either } from "fp-ts/Either";
import { rulesFor } from "../game/edition.js";
import { isEnd, type Game, type GameTypes, type Opponent } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import { firstLabel, type Branch, type Label } from "./branch.js";
import { replayingChecked } from "./checked-replay.js";
import type { Checkable, Drift } from "./checks.js";
import { toRuns } from "./events.js";
import { formatFile } from "./format.js";
import { helpNotedIn, joined, stayingWithBoard, type Help } from "./help.js";
import { unplayed, type Recording } from "./recording.js";
import type { Checkpoint } from "./tally.js";
import * as T from "./timeline.js";

/** Where a playthrough came from. */
export interface Origin<G extends GameTypes> {
  /** Whether its board was dealt here, or came in a recording. */
  readonly is: "dealt" | "opened";
  /** The `seed` and the options that the element had at the time. */
  readonly seed?: string;
  readonly options?: G["options"];
  /** Names the recording or the ghost that the host had given the element, if it had. */
  readonly given?: string;
  /** For a game that is visiting from another place, that place. The fields above are then those that it has there. */
  readonly storageKey?: string;
}

/** One go at a game. Its `state` and `tally` are those at the cursor. */
export interface Playthrough<G extends GameTypes> extends Checkpoint<G> {
  /** Its identity in the history. It is empty until the game is first put on a board. */
  readonly id: string;
  readonly timeline: T.Timeline<G>;
  /** How many of the timeline's events are on show. */
  readonly cursor: number;
  /** After an undo, the longer timeline that redo moves along. */
  readonly undone?: T.Timeline<G>;
  /** Straight after a restart, the game that was left. Undo goes back to it, and redo plays its log again. */
  readonly restarted?: { readonly id: string; readonly timeline: T.Timeline<G> };
  /** Says which of the game's branches the timeline is. */
  readonly label: Label<G["event"]>;
  /** Its other lines of play. */
  readonly branches: readonly Branch<G>[];
  /** Whether a move has been made in it here. One that was only opened or loaded has had none. */
  readonly isMovedIn?: boolean;
  /** Whether any of its moves came from a file or a save. A game that was stored in format 1 does not say. */
  readonly isBorrowed?: boolean;
  readonly origin: Origin<G>;
  readonly help: readonly Help[];
  /** The help that the player has had on this board, in any game or branch, and cannot forget. */
  readonly learnt: readonly Help[];
  readonly rewinds?: number;
  /** A run on the same setup that the player has chosen to race. */
  readonly rival?: T.Timeline<G>;
  /** The seed that dealt the board. */
  readonly seed?: string;
  /** The player that an opened recording names. */
  readonly player?: string;
  /** The computer that plays the other side, if one does. */
  readonly opponent?: Opponent;
}

/** A recording whose checks fail or whose rules throw, with the cursor at the last place that is sound. */
export interface Drifted<G extends GameTypes> extends Drift {
  readonly playthrough: Playthrough<G>;
}

/** Why a recording was not opened. One that is sound up to a point is there for a debugger. */
export type Refusal<G extends GameTypes> = Problem & { readonly drifted?: Drifted<G> };

/** Whether the cursor is at the end of the log, and not in the past. */
export const isLive = <G extends GameTypes>({ cursor, timeline }: Playthrough<G>): boolean =>
  cursor === timeline.length;

export const statusOf = <G extends GameTypes>({ timeline, state }: Playthrough<G>): string =>
  timeline.game.summary(state).status;

export const isOver = <G extends GameTypes>({ timeline, state }: Playthrough<G>): boolean =>
  isEnd(timeline.game, state);

/** All that was played, including what has been undone. */
export const wholeOf = <G extends GameTypes>({ undone, timeline }: Playthrough<G>): T.Timeline<G> =>
  undone ?? timeline;

export const isPlayed = <G extends GameTypes>(playthrough: Playthrough<G>): boolean =>
  wholeOf(playthrough).length > 0 || playthrough.branches.length > 0;

export const begin = <G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
  seed?: string,
): Playthrough<G> => {
  const timeline = T.emptyTimeline(game, setup);
  const unbranched = { id: "", label: firstLabel("original"), branches: [], learnt: [] };
  return {
    ...timeline.end,
    ...unbranched,
    timeline,
    cursor: 0,
    isBorrowed: false,
    origin: { is: "dealt" },
    help: [],
    seed,
  };
};

/** A new game on a playthrough's board. It is of today's edition, whichever that one was of. */
export const anotherTry = <G extends GameTypes>({
  timeline,
  seed,
  origin,
  opponent,
  learnt,
}: Playthrough<G>): Playthrough<G> => ({
  ...begin(rulesFor(timeline.game, {}), timeline.setup, seed),
  origin,
  opponent,
  help: learnt,
  learnt,
});

/** The same playthrough, at the end of another timeline. */
export const atEnd = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  timeline: T.Timeline<G>,
  undone?: T.Timeline<G>,
): Playthrough<G> => {
  const { state, tally } = timeline.end;
  const cursor = timeline.length;
  return { ...playthrough, state, tally, timeline, cursor, undone, restarted: undefined };
};

export const seek = <G extends GameTypes>(from: Playthrough<G>, index: number): Playthrough<G> => {
  const cursor = Math.max(0, Math.min(index, from.timeline.length));
  if (cursor === from.cursor) return from;
  return { ...from, ...T.checkpointAt(from.timeline, cursor), cursor };
};

export const helped = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  ...kinds: readonly Help[]
): Playthrough<G> => {
  const help = joined(playthrough.help, kinds);
  const learnt = joined(playthrough.learnt, stayingWithBoard(kinds));
  return help === playthrough.help ? playthrough : { ...playthrough, help, learnt };
};

/** Help that was had elsewhere on a game's board counts for the game too, unless that had already ended. */
export const knowing = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  kinds: readonly Help[],
): Playthrough<G> => {
  const { game, end } = playthrough.timeline;
  return isEnd(game, end.state)
    ? { ...playthrough, learnt: joined(playthrough.learnt, stayingWithBoard(kinds)) }
    : helped(playthrough, ...kinds);
};

const checkable = <G extends GameTypes>(timeline: T.Timeline<G>): Checkable => ({
  length: timeline.length,
  snapshotAt: (index) => timeline.game.snapshot(T.stateAt(timeline, index)),
});

/** Reads a recording, replays it and tests its checks. */
export function* opening<G extends GameTypes>(
  game: Game<G>,
  reading: Work<Result<Recording<G>>>,
): Work<Either<Refusal<G>, Playthrough<G>>> {
  const recording = yield* reading;
  if (isLeft(recording)) return recording;
  const { setup, seed, player, opponent, assisted, rewinds } = recording.right;
  const dealt = begin(rulesFor(game, recording.right), setup, seed);
  const { timeline, drift, skipped } = yield* replayingChecked(dealt.timeline, recording.right);
  const opened: Playthrough<G> = {
    ...atEnd(dealt, timeline),
    label: { ...dealt.label, skipped },
    isBorrowed: timeline.length > 0,
    origin: { is: "opened" },
    help: helpNotedIn({ assisted, rewinds }),
    player,
    opponent,
    rewinds,
  };
  if (!drift) return right(opened);
  const drifted = { ...drift, playthrough: seek(opened, drift.from) };
  return left({ ...drifted.problem, drifted });
}

/** `player` is whoever is at the element; a recording that was only opened keeps its own. */
export const recordingOf = <G extends GameTypes>(
  playthrough: Playthrough<G>,
  player?: string,
  events = toRuns(T.eventsOf(playthrough.timeline)),
): Recording<G> => {
  const { timeline, seed, opponent, help, rewinds, player: name = player } = playthrough;
  return {
    ...unplayed(timeline.game, timeline.setup),
    events,
    ...(seed === undefined ? {} : { seed }),
    ...(name ? { player: name } : {}),
    ...(opponent ? { opponent } : {}),
    ...(help.length > 0 ? { assisted: true } : {}),
    ...(rewinds ? { rewinds } : {}),
  };
};

/** The checks come from the timeline's checkpoints, so nothing is replayed in full. */
export const fileOf = <G extends GameTypes>(playthrough: Playthrough<G>, player?: string): string =>
  formatFile(recordingOf(playthrough, player), checkable(playthrough.timeline));
