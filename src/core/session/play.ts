// The two ways to another position: to play an event, and to jump.

import type { GameChangeCause, HostEvent } from "../element/host-events.js";
import { sameJson } from "../game/equality.js";
import type { GameEvent, Moment } from "../game/game.js";
import { grouped } from "../game/problem.js";
import { helpForActor, type Actor } from "../log/help.js";
import { MAX_EVENTS } from "../log/limits.js";
import * as Timeline from "../log/timeline.js";
import { recordingOf } from "../log/tree-file.js";
import {
  addHelp,
  forkAtCursor,
  isLive,
  isOver,
  statusOf,
  withCurrentLine,
  type Tree,
} from "../log/tree.js";
import { reportProblem, withoutNotice } from "./notice.js";
import { isPersonsTurn, treeWithSeats } from "./seats.js";
import { RUNNING_CLOCK, STOPPED_CLOCK, withBoard } from "./session.js";
import type { Clock, FailedPlay, InPlay, PlayedMove, SessionStep, Plan } from "./session.js";
import { andThen } from "./step.js";

export const gameChangeEvent = (
  tree: Tree,
  cause: GameChangeCause,
  event?: GameEvent,
): HostEvent => {
  const { cursor, timeline } = tree;
  return {
    name: "game-change",
    detail: {
      cause,
      cursor,
      eventCount: timeline.length,
      live: isLive(tree),
      ...(event && { event }),
    },
  };
};

/** Whether the game has a clock, and is in a position in which that may tick. */
export const canTick = (tree: Tree): boolean =>
  tree.timeline.game.clock !== undefined && isLive(tree) && statusOf(tree) === "playing";

/** Goes to another position in any way but by playing. That stops the clock. */
export const jumpToPosition = (
  session: InPlay,
  tree: Tree,
  cause: GameChangeCause,
): SessionStep<InPlay> => {
  const { tree: before, plan } = session.board;
  if (tree.timeline === before.timeline && tree.cursor === before.cursor) {
    return [withBoard(session, { tree, clock: STOPPED_CLOCK }), []];
  }
  // A fork at the cursor changes the log but not the position, so a plan for that position holds.
  const isSamePosition = tree.cursor === before.cursor && tree.line.parent === before.line.id;
  const kept = isSamePosition && tree.line.cause === "fork" ? plan : undefined;
  const board = { is: "ready", tree, clock: STOPPED_CLOCK, plan: kept } as const;
  const drifted = cause === "seek" ? session.drifted : undefined;
  return [{ ...session, board, drifted }, [gameChangeEvent(tree, cause)]];
};

/** An event sets the clock going if it is the game's own start, or if it gets play under way. */
const clockAfterEvent = ({ declaration, board }: InPlay, event: GameEvent, after: Tree): Clock => {
  if (board.clock.is === "suspended") return board.clock;
  if (!canTick(after)) return STOPPED_CLOCK;
  const wasGoing = board.clock.is === "running" || board.clock.is === "countingIn";
  const isStart = event.type === declaration.game.clock?.start?.type;
  return wasGoing || isStart || statusOf(board.tree) !== "playing" ? RUNNING_CLOCK : STOPPED_CLOCK;
};

/** A plan holds across a pause, and for as long as its own events are the ones that get played. */
const planAfterEvent = (
  { declaration, board: { plan } }: InPlay,
  event: GameEvent,
  times: number,
  hasChanged: boolean,
): Plan | undefined => {
  if (!plan) return undefined;
  if (times === 1 && sameJson(event, plan.events[plan.played])) {
    return { ...plan, played: plan.played + 1 };
  }
  const { start, pause } = declaration.game.clock ?? {};
  return !hasChanged || event.type === start?.type || event.type === pause?.type ? plan : undefined;
};

/** For a tree whose line has ended, wherever its cursor is. */
export const gameOverEvent = (tree: Tree, player?: string): HostEvent => {
  const {
    timeline,
    line: { help },
  } = tree;
  const snapshot = timeline.game.snapshot(timeline.end.state);
  const recording = recordingOf(tree, player);
  const detail = help.length > 0 ? { snapshot, recording, help } : { snapshot, recording };
  return { name: "game-over", detail };
};

const eventsForHost = (
  { board: { tree }, settings }: InPlay,
  move: PlayedMove,
  by: Actor,
): readonly HostEvent[] => {
  const mayBeRefused = tree.remote && tree.timeline.game.turn && by !== "remote";
  return [
    gameChangeEvent(tree, "play", move.event),
    ...move.moments.map((detail): HostEvent => ({ name: "game-moment", detail })),
    ...(move.endsGame && !mayBeRefused ? [gameOverEvent(tree, settings.player)] : []),
  ];
};

const logEvent = (
  session: InPlay,
  event: GameEvent,
  by: Actor,
  times: number,
): SessionStep<InPlay> => {
  const before = session.board.tree;
  const { game } = before.timeline;
  const live = forkAtCursor(before);
  const moments: Moment[] = [];
  const log = Timeline.playAndLogEvent(live.timeline, event, times, (from, to) =>
    moments.push(...(game.moments?.(from, event, to) ?? [])),
  );
  const plan = planAfterEvent(session, event, times, log !== live.timeline);
  // An event that changes nothing is not logged, and so in the past it does not fork the line.
  if (log === live.timeline) {
    const clock = clockAfterEvent(session, event, before);
    const isSame = clock === session.board.clock && plan === session.board.plan;
    return [isSame ? session : withBoard(session, { clock, plan }), []];
  }

  const help = helpForActor(by, game.isMove(event) && !isPersonsTurn(session, before.state));
  const { line } = addHelp(treeWithSeats(live, session.seats), ...help);
  // An opened recording may name its player. After a move here, that name no longer applies.
  const changes = { log, head: log.length, player: undefined };
  // The computer may open a game that nobody has asked for, and that is no reason to keep it.
  const hasLocalMoves = by !== "computer" || line.hasLocalMoves;
  const tree = withCurrentLine(live, { ...line, ...changes, hasLocalMoves });
  const move = { event, before: before.state, moments, endsGame: isOver(tree) && !isOver(before) };
  const board = {
    is: "ready",
    tree,
    clock: clockAfterEvent(session, event, tree),
    move,
    plan,
  } as const;
  // Ticks and the computer's moves leave a notice up to be read.
  const isMove = (by !== "computer" && game.isMove(event)) || statusOf(before) !== statusOf(tree);
  const played = { ...(isMove ? withoutNotice(session) : session), board, drifted: undefined };
  return [played, eventsForHost(played, move, by)];
};

const stopAtLogLimit = (session: InPlay, limit: string): SessionStep<InPlay> =>
  reportProblem(withBoard(session, { clock: STOPPED_CLOCK, plan: undefined }), {
    code: "too-large",
    message: `Play has stopped at the limit of ${limit}; the recording is whole.`,
  });

/** What was thrown as an event was played, as its `cause`, with all that is needed to make it happen again. */
export class FaultInPlay extends Error {
  constructor(
    cause: unknown,
    readonly failedPlay: FailedPlay,
  ) {
    super(String(cause), { cause });
  }
}

const logEventOrThrow: typeof logEvent = (session, event, by, times) => {
  try {
    return logEvent(session, event, by, times);
  } catch (error) {
    const run = times > 1 ? { ...event, times } : event;
    throw new FaultInPlay(error, { tree: session.board.tree, run });
  }
};

/** Plays an event, as many of `times` as change the state and fit in the log. */
export const play = (
  session: InPlay,
  event: GameEvent,
  by: Actor,
  times = 1,
): SessionStep<InPlay> => {
  const before = session.board.tree;
  const allowed = MAX_EVENTS - before.cursor;
  const played = logEventOrThrow(session, event, by, Math.min(times, allowed));
  const { timeline, cursor, state } = played[0].board.tree;
  // An event that would make the log's file unreadable is dropped, with all that it led to.
  const { limit } = timeline.size;
  if (timeline !== before.timeline && limit) return stopAtLogLimit(session, limit);
  const isCutShort =
    times > allowed && cursor === MAX_EVENTS && timeline.game.update(state, event) !== state;
  return isCutShort
    ? andThen(played, (full) => stopAtLogLimit(full, `${grouped(MAX_EVENTS)} events`))
    : played;
};
