// Starting, pausing, the countdown before a resume, and rewinding. The clock never starts by itself.

import { isTick, type GameEvent } from "../game/game.js";
import { eventAt } from "../log/timeline.js";
import { forkAtCursor, isLive, isOver, seek, type Tree } from "../log/tree.js";
import type { ClockCommand } from "./actions.js";
import { canTick, jumpToPosition, play } from "./play.js";
import {
  isInPlay,
  RUNNING_CLOCK,
  STOPPED_CLOCK,
  takesInput,
  treeOf,
  withBoard,
} from "./session.js";
import type { Clock, InPlay, SessionStep, Session } from "./session.js";
import { andThen } from "./step.js";

/** Far enough back to get out of whatever led to a crash, however slow the game. */
const REWIND_DISTANCE_MS = 1500;
const MIN_REWIND_TICKS = 5;
/** A rewind shows ticks at twice their speed, or at this pace if that is quicker. */
const MAX_REWIND_BEAT_MS = 60;
const COUNTDOWN_BEATS = 3;
const COUNTDOWN_BEAT_MS = 400;

/** Whether the ticks come from the host or from a server, and not from the element's own timer. */
export const hasManualClock = (session: Session): boolean =>
  session.settings.clock === "manual" || treeOf(session)?.remote?.sendsTicks === true;

/** Whether a game with a clock is running, as the player sees it. */
export const isClockGoing = (session: Session): boolean => {
  if (!isInPlay(session) || !takesInput(session)) return false;
  const { clock, tree } = session.board;
  const isGoing = clock.is === "running" || clock.is === "countingIn";
  return (isGoing || (clock.is === "stopped" && hasManualClock(session))) && canTick(tree);
};

const tickPeriodMs = ({ declaration, board }: InPlay): number =>
  declaration.game.clock?.tickMs(board.tree.timeline.setup) ?? Infinity;

/** The time between ticks, while the element's own clock should run. */
export const tickMsWhileRunning = (session: Session): number | undefined =>
  isInPlay(session) &&
  takesInput(session) &&
  session.board.clock.is === "running" &&
  !hasManualClock(session)
    ? tickPeriodMs(session)
    : undefined;

/** The time between the steps of a countdown or a rewind, while there is one. */
export const beatIntervalMs = (session: Session): number | undefined => {
  if (!isInPlay(session)) return undefined;
  const { is } = session.board.clock;
  if (is === "rewinding") return Math.min(tickPeriodMs(session) / 2, MAX_REWIND_BEAT_MS);
  return is === "countingIn" ? COUNTDOWN_BEAT_MS : undefined;
};

const withClock = (session: InPlay, clock: Clock): SessionStep<InPlay> => [
  clock === session.board.clock ? session : withBoard(session, { clock }),
  [],
];

/** Plays the game's own start or pause event, if it has those. */
const playClockEvent = (session: InPlay, name: "start" | "pause"): SessionStep<InPlay> => {
  const event = session.declaration.game.clock?.[name];
  return event ? play(session, event, "clock") : [session, []];
};

const runClockIfAble = (session: InPlay): SessionStep<InPlay> =>
  withClock(session, canTick(session.board.tree) ? RUNNING_CLOCK : STOPPED_CLOCK);

/** After an undo the cursor is at the head already, and the line is forked only by the next event. */
const forkIfInThePast = (tree: Tree, kind?: "rewind"): Tree =>
  isLive(tree) ? tree : forkAtCursor(tree, kind);

/** Plays on at once from the position on show. */
export const playOnFromCursor = (session: InPlay): SessionStep<InPlay> =>
  isOver(session.board.tree)
    ? withClock(session, STOPPED_CLOCK)
    : andThen(
        jumpToPosition(session, forkIfInThePast(session.board.tree), "edit"),
        (live) => playClockEvent(live, "start"),
        runClockIfAble,
      );

/** Plays on after a countdown, unless the game has yet to begin. */
const resume = (session: InPlay): SessionStep<InPlay> =>
  andThen(playOnFromCursor(session), (next) =>
    next.board.clock.is === "running" && session.board.tree.cursor > 0 && !hasManualClock(session)
      ? withClock(next, { is: "countingIn", left: COUNTDOWN_BEATS })
      : [next, []],
  );

const pause = (session: InPlay): SessionStep<InPlay> =>
  andThen(playClockEvent(session, "pause"), (paused) => withClock(paused, STOPPED_CLOCK));

/** Stops the clock without logging the game's pause event. */
export const stopClock = (session: InPlay): SessionStep<InPlay> =>
  session.board.clock.is === "suspended" ? [session, []] : withClock(session, STOPPED_CLOCK);

/** Stops the clock so that the player's next move does not start it again. */
const suspend = (session: InPlay): SessionStep<InPlay> =>
  isOver(session.board.tree) ? [session, []] : withClock(session, { is: "suspended" });

/** The player's own move, which starts or resumes the game at once. */
export const playInput = (session: InPlay, event: GameEvent): SessionStep<InPlay> =>
  ["suspended", "rewinding"].includes(session.board.clock.is)
    ? [session, []]
    : andThen(
        playClockEvent(session, "start"),
        (started) => play(started, event, "player"),
        runClockIfAble,
      );

/** The cursor one tick back, before any move that was waiting for that tick. */
const cursorOneTickBack = ({ timeline, cursor }: Tree): number | undefined => {
  const lastTickBefore = (end: number): number => {
    for (let index = end - 1; index >= 0; index--) {
      const event = eventAt(timeline, index);
      if (event && isTick(timeline.game, event)) return index;
    }
    return -1;
  };
  const last = lastTickBefore(cursor);
  return last < 0 ? undefined : lastTickBefore(last) + 1 || last;
};

/** A rewind only seeks. The line is not forked until it ends, so to walk away from one costs nothing. */
const rewindOneTick = (session: InPlay, clock: Clock): SessionStep<InPlay> | undefined => {
  const index = cursorOneTickBack(session.board.tree);
  if (index === undefined) return undefined;
  const back = jumpToPosition(session, seek(session.board.tree, index), "seek");
  return andThen(back, (earlier) => withClock(earlier, clock));
};

/** `isHeld` says that the key is down, in which case the rewind goes on until it is released. */
const rewind = (session: InPlay, isHeld: boolean): SessionStep<InPlay> => {
  const ticks = Math.max(MIN_REWIND_TICKS, Math.floor(REWIND_DISTANCE_MS / tickPeriodMs(session)));
  return rewindOneTick(session, { is: "rewinding", left: ticks - 1, isHeld }) ?? [session, []];
};

const releaseRewind = (session: InPlay): SessionStep<InPlay> => {
  const { clock } = session.board;
  return withClock(session, clock.is === "rewinding" ? { ...clock, isHeld: false } : clock);
};

const endRewind = (session: InPlay): SessionStep<InPlay> => {
  const fork = forkIfInThePast(session.board.tree, "rewind");
  const line = { ...fork.line, rewinds: (fork.line.rewinds ?? 0) + 1 };
  return andThen(jumpToPosition(session, { ...fork, line }, "undo"), resume);
};

/** One step of a countdown or a rewind. */
const onBeat = (session: InPlay): SessionStep<InPlay> => {
  const { clock } = session.board;
  if (clock.is !== "countingIn" && clock.is !== "rewinding") return [session, []];
  const later = { ...clock, left: clock.left - 1 };
  if (clock.is === "countingIn") return withClock(session, later.left > 0 ? later : RUNNING_CLOCK);
  if (clock.isHeld) return rewindOneTick(session, later) ?? withClock(session, later);
  return (clock.left > 0 && rewindOneTick(session, later)) || endRewind(session);
};

/** What the main button does. */
const togglePause = (session: InPlay): SessionStep<InPlay> => {
  if (session.board.clock.is === "rewinding") return endRewind(session);
  return isClockGoing(session) ? pause(session) : resume(session);
};

/** Pauses the game when its player's attention leaves, unless the host sends the ticks. */
export const onPlayerAway = (session: InPlay): SessionStep<InPlay> =>
  isClockGoing(session) && !hasManualClock(session) ? pause(session) : stopClock(session);

export const CLOCK_COMMAND_HANDLERS: Record<
  ClockCommand,
  (session: InPlay) => SessionStep<InPlay>
> = {
  playOn: playOnFromCursor,
  resume,
  pause,
  toggle: togglePause,
  hold: stopClock,
  suspend,
  beat: onBeat,
  releaseRewind,
  rewind: (session) => rewind(session, false),
  holdRewind: (session) => rewind(session, true),
};
