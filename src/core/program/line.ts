import { left, mapLeft, right, type Either } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { isSome } from "fp-ts/Option";
import { findDrift, type Checkable, type Drift } from "../checks.js";
import { fromRuns, toRuns } from "../events.js";
import type { Game, GameTypes } from "../game.js";
import type { Result } from "../problem.js";
import { unplayed, type Recording } from "../recording.js";
import * as T from "../timeline.js";

/** The line of play that is on the board: a timeline, and where in it the player stands. */
export interface Line<G extends GameTypes> {
  readonly timeline: T.Timeline<G>;
  readonly cursor: number;
  /** The state at the cursor. */
  readonly state: G["state"];
  /** After an undo or a restart, the longer timeline that redo moves along. */
  readonly undone?: T.Timeline<G>;
  /** Whether the clock waits for the player to resume. */
  readonly held: boolean;
  readonly assisted?: boolean;
  readonly seed?: string;
  /** The player that an opened recording names. */
  readonly player?: string;
}

/** A recording whose checks fail, with the cursor at the last one that holds. */
export interface Drifted<G extends GameTypes> extends Drift {
  readonly line: Line<G>;
}

export const isLive = <G extends GameTypes>({ cursor, timeline }: Line<G>): boolean =>
  cursor === timeline.length;

export const statusOf = <G extends GameTypes>({ timeline, state }: Line<G>): string =>
  timeline.game.summary(state).status;

export const dealtLine = <G extends GameTypes>(
  game: Game<G>,
  setup: G["setup"],
  seed: string | undefined,
): Line<G> => {
  const timeline = T.emptyTimeline(game, setup);
  return { timeline, cursor: 0, state: timeline.end, held: false, seed };
};

export const seek = <G extends GameTypes>(line: Line<G>, index: number): Line<G> => {
  const cursor = Math.max(0, Math.min(index, line.timeline.length));
  const state = cursor === line.cursor ? line.state : T.stateAt(line.timeline, cursor);
  return { ...line, cursor, state, held: true };
};

const atEnd = <G extends GameTypes>(line: Line<G>, timeline: T.Timeline<G>): Line<G> => ({
  ...line,
  timeline,
  cursor: timeline.length,
  state: timeline.end,
});

/** Puts an edited timeline, or another branch, in this one's place. */
export const adopt = <G extends GameTypes>(
  line: Line<G>,
  timeline: T.Timeline<G>,
  cursor: number,
): Line<G> => seek({ ...atEnd(line, timeline), undone: undefined, assisted: true }, cursor);

/** Lets the clock run. In the past, that forks: the log ends at the cursor. */
export const resume = <G extends GameTypes>(line: Line<G>): Line<G> => {
  const live = isLive(line) ? line : adopt(line, T.truncate(line.timeline, line.cursor), Infinity);
  return live.held ? { ...live, held: false } : live;
};

/** An event that changes nothing returns the same line, so in the past it does not fork. */
export const play = <G extends GameTypes>(
  line: Line<G>,
  event: G["event"],
  times: number,
): Line<G> => {
  const live = isLive(line) ? line : resume(line);
  const timeline = T.play(live.timeline, event, times);
  return timeline === live.timeline ? line : { ...atEnd(live, timeline), undone: undefined };
};

/** Moves the log's end along the longest timeline known, and keeps what lies beyond for redo. */
const moveEnd = <G extends GameTypes>(line: Line<G>, length: number): Line<G> => {
  const whole = line.undone ?? line.timeline;
  const undone = length < whole.length ? whole : undefined;
  return { ...atEnd(line, T.truncate(whole, length)), undone, held: true };
};

/** A file may log moves that change nothing; undo and redo pass over them. */
const firstMove = <G extends GameTypes>(
  game: Game<G>,
  transitions: Iterable<T.Transition<G>>,
): number | undefined => {
  for (const { index, event, before, after } of transitions) {
    if (game.isMove(event) && before !== after) return index;
  }
  return undefined;
};

export const restart = <G extends GameTypes>(line: Line<G>): Line<G> => moveEnd(line, 0);

export const canUndo = <G extends GameTypes>(line: Line<G>): boolean => line.cursor > 0;

export const undo = <G extends GameTypes>(line: Line<G>): Line<G> => {
  const { timeline, cursor } = line;
  const lastMove = firstMove(timeline.game, T.backwards(timeline, cursor)) ?? 0;
  return { ...moveEnd(line, lastMove), assisted: true };
};

export const canRedo = <G extends GameTypes>(line: Line<G>): boolean => line.undone !== undefined;

export const redo = <G extends GameTypes>(line: Line<G>): Line<G> => {
  const { timeline, undone = timeline } = line;
  const nextMove = firstMove(timeline.game, T.forwards(undone, timeline.length + 1));
  return moveEnd(line, nextMove ?? undone.length);
};

export const checkable = <G extends GameTypes>(timeline: T.Timeline<G>): Checkable => ({
  length: timeline.length,
  snapshotAt: (index) => timeline.game.snapshot(T.stateAt(timeline, index)),
});

export const openedLine = <G extends GameTypes>(
  game: Game<G>,
  { setup, events, seed, player, assisted, checks }: Recording<G>,
): Either<Drifted<G>, Line<G>> => {
  const dealt = dealtLine(game, setup, seed);
  const timeline = T.append(dealt.timeline, fromRuns<G["event"]>(events));
  const line = { ...atEnd(dealt, timeline), held: true, player, assisted };
  const drift = findDrift(checkable(timeline), checks);
  return isSome(drift) ? left({ ...drift.value, line: seek(line, drift.value.from) }) : right(line);
};

/** For where there is no use for a recording whose checks fail. */
export const soundLine = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
): Result<Line<G>> =>
  pipe(
    openedLine(game, recording),
    mapLeft(({ problem }) => problem),
  );

/** `player` is whoever is at the element; a recording that was only opened keeps its own. */
export const recordingOf = <G extends GameTypes>(line: Line<G>, player?: string): Recording<G> => {
  const { timeline, seed, assisted } = line;
  const name = line.player ?? player;
  return {
    ...unplayed(timeline.game, timeline.setup),
    events: toRuns(T.eventsOf(timeline)),
    ...(seed === undefined ? {} : { seed }),
    ...(name ? { player: name } : {}),
    ...(assisted ? { assisted } : {}),
  };
};
