// Starting, pausing, the countdown before a resume, and rewinding. The clock never starts by itself.

import { isTick, type GameEvent } from "../game/game.js";
import { eventAt } from "../log/timeline.js";
import { forkAtCursor, isLive, isOver, seek, type Tree } from "../log/tree.js";
import type { ClockCommand } from "./actions.js";
import { canTick, jumpToPosition, play } from "./play.js";
import { isInPlay, RUNNING, STOPPED, takesInput, withBoard } from "./session.js";
import type { Clock, InPlay, Next, Session } from "./session.js";
import { andThen } from "./step.js";

/** Far enough back to get out of whatever led to a crash, however slow the game. */
const REWIND_MS = 1500;
const REWIND_TICKS = 5;
/** A rewind shows ticks at twice their speed, or at this pace if that is quicker. */
const REWIND_BEAT_MS = 60;
const COUNT_FROM = 3;
const COUNT_MS = 400;

/** Whether the host sends the ticks. */
export const isManual = ({ settings }: Session): boolean => settings.clock === "manual";

/** Whether a game with a clock is running, as the player sees it. */
export const isUnderWay = (session: Session): boolean => {
  if (!isInPlay(session) || !takesInput(session)) return false;
  const { clock, tree } = session.board;
  const isGoing = clock.is === "running" || clock.is === "countingIn";
  return (isGoing || (clock.is === "stopped" && isManual(session))) && canTick(tree);
};

const periodOf = ({ declaration, board }: InPlay): number =>
  declaration.game.clock?.tickMs(board.tree.timeline.setup) ?? Infinity;

/** The time between ticks, while the element's own clock should run. */
export const runningMs = (session: Session): number | undefined =>
  isInPlay(session) &&
  takesInput(session) &&
  session.board.clock.is === "running" &&
  !isManual(session)
    ? periodOf(session)
    : undefined;

/** The time between the steps of a countdown or a rewind, while there is one. */
export const beatMs = (session: Session): number | undefined => {
  if (!isInPlay(session)) return undefined;
  const { is } = session.board.clock;
  if (is === "rewinding") return Math.min(periodOf(session) / 2, REWIND_BEAT_MS);
  return is === "countingIn" ? COUNT_MS : undefined;
};

const withClock = (session: InPlay, clock: Clock): Next<InPlay> => [
  clock === session.board.clock ? session : withBoard(session, { clock }),
  [],
];

/** Plays the game's own start or pause event, if it has those. */
const playClockEvent = (session: InPlay, name: "start" | "pause"): Next<InPlay> => {
  const event = session.declaration.game.clock?.[name];
  return event ? play(session, event, "clock") : [session, []];
};

const runIfAble = (session: InPlay): Next<InPlay> =>
  withClock(session, canTick(session.board.tree) ? RUNNING : STOPPED);

/** After an undo the cursor is at the head already, and the line is forked only by the next event. */
const forkIfInThePast = (tree: Tree, kind?: "rewind"): Tree =>
  isLive(tree) ? tree : forkAtCursor(tree, kind);

/** Plays on at once from the position on show. */
export const playOnFromCursor = (session: InPlay): Next<InPlay> =>
  isOver(session.board.tree)
    ? withClock(session, STOPPED)
    : andThen(
        jumpToPosition(session, forkIfInThePast(session.board.tree), "edit"),
        (live) => playClockEvent(live, "start"),
        runIfAble,
      );

/** Plays on after a countdown, unless the game has yet to begin. */
const resume = (session: InPlay): Next<InPlay> =>
  andThen(playOnFromCursor(session), (next) =>
    next.board.clock.is === "running" && session.board.tree.cursor > 0 && !isManual(session)
      ? withClock(next, { is: "countingIn", left: COUNT_FROM })
      : [next, []],
  );

const pause = (session: InPlay): Next<InPlay> =>
  andThen(playClockEvent(session, "pause"), (paused) => withClock(paused, STOPPED));

/** Stops the clock without logging the game's pause event. */
export const stopClock = (session: InPlay): Next<InPlay> =>
  session.board.clock.is === "suspended" ? [session, []] : withClock(session, STOPPED);

/** Stops the clock so that the player's next move does not start it again. */
const suspend = (session: InPlay): Next<InPlay> =>
  isOver(session.board.tree) ? [session, []] : withClock(session, { is: "suspended" });

/** The player's own move, which starts or resumes the game at once. */
export const playInput = (session: InPlay, event: GameEvent): Next<InPlay> =>
  ["suspended", "rewinding"].includes(session.board.clock.is)
    ? [session, []]
    : andThen(
        playClockEvent(session, "start"),
        (started) => play(started, event, "player"),
        runIfAble,
      );

/** The cursor one tick back, before any move that was waiting for that tick. */
const tickBack = ({ timeline, cursor }: Tree): number | undefined => {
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
const stepBack = (session: InPlay, clock: Clock): Next<InPlay> | undefined => {
  const index = tickBack(session.board.tree);
  if (index === undefined) return undefined;
  const back = jumpToPosition(session, seek(session.board.tree, index), "seek");
  return andThen(back, (earlier) => withClock(earlier, clock));
};

/** `isHeld` says that the key is down, in which case the rewind goes on until it is released. */
const rewind = (session: InPlay, isHeld: boolean): Next<InPlay> => {
  const ticks = Math.max(REWIND_TICKS, Math.floor(REWIND_MS / periodOf(session)));
  return stepBack(session, { is: "rewinding", left: ticks - 1, isHeld }) ?? [session, []];
};

const releaseRewind = (session: InPlay): Next<InPlay> => {
  const { clock } = session.board;
  return withClock(session, clock.is === "rewinding" ? { ...clock, isHeld: false } : clock);
};

const endRewind = (session: InPlay): Next<InPlay> => {
  const fork = forkIfInThePast(session.board.tree, "rewind");
  const line = { ...fork.line, rewinds: (fork.line.rewinds ?? 0) + 1 };
  return andThen(jumpToPosition(session, { ...fork, line }, "undo"), resume);
};

/** One step of a countdown or a rewind. */
const onBeat = (session: InPlay): Next<InPlay> => {
  const { clock } = session.board;
  if (clock.is !== "countingIn" && clock.is !== "rewinding") return [session, []];
  const later = { ...clock, left: clock.left - 1 };
  if (clock.is === "countingIn") return withClock(session, later.left > 0 ? later : RUNNING);
  if (clock.isHeld) return stepBack(session, later) ?? withClock(session, later);
  return (clock.left > 0 && stepBack(session, later)) || endRewind(session);
};

/** What the main button does. */
const togglePause = (session: InPlay): Next<InPlay> => {
  if (session.board.clock.is === "rewinding") return endRewind(session);
  return isUnderWay(session) ? pause(session) : resume(session);
};

/** Pauses the game when its player's attention leaves, unless the host sends the ticks. */
export const onPlayerAway = (session: InPlay): Next<InPlay> =>
  isUnderWay(session) && !isManual(session) ? pause(session) : stopClock(session);

export const CLOCK_COMMANDS: Record<ClockCommand, (session: InPlay) => Next<InPlay>> = {
  ...{
    playOn: playOnFromCursor,
    resume,
    pause,
    toggle: togglePause,
    hold: stopClock,
    suspend,
    beat: onBeat,
    releaseRewind,
  },
  rewind: (session) => rewind(session, false),
  holdRewind: (session) => rewind(session, true),
};
