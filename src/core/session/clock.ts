// Starting, pausing, counting in and rewinding. The clock never starts or goes on by itself.

import { isTick, type GameTypes } from "../game/game.js";
import { isOver, seek, type Playthrough } from "../log/playthrough.js";
import { eventAt } from "../log/timeline.js";
import { isInPlay, RUNNING, STOPPED, takesInput, withBoard } from "./model.js";
import type { Clock, InPlay, Model, NextInPlay } from "./model.js";
import { canTick, forked, jump, play, withoutPlayersPilot } from "./playing.js";
import { andThen } from "./step.js";

/** Far enough back to get out of whatever led to a crash, however slow the game. */
const REWIND_MS = 1500;
const REWIND_TICKS = 5;
/** A rewind shows ticks at twice their speed, or at this pace if that is quicker. */
const REWIND_BEAT_MS = 60;
const COUNT_FROM = 3;
const COUNT_MS = 400;

export const isManual = <G extends GameTypes>({ settings }: Model<G>): boolean =>
  settings.clock === "manual";

/** Whether a game with a clock is running, as the player sees it. */
export const isUnderWay = <G extends GameTypes>(model: Model<G>): boolean => {
  if (!isInPlay(model) || !takesInput(model)) return false;
  const { clock, playthrough } = model.board;
  const isGoing = clock.is === "running" || clock.is === "countingIn";
  return (isGoing || (clock.is === "stopped" && isManual(model))) && canTick(playthrough);
};

export const ignoresMoves = <G extends GameTypes>({ board }: InPlay<G>): boolean =>
  board.clock.is === "suspended" || board.clock.is === "rewinding";

const tickMsOf = <G extends GameTypes>({ declared, board }: InPlay<G>): number =>
  declared.game.clock?.tickMs(board.playthrough.timeline.setup) ?? Infinity;

/** The time between ticks, while the element's own clock should run. */
export const runningMs = <G extends GameTypes>(model: InPlay<G>): number | undefined =>
  model.board.clock.is === "running" && !isManual(model) ? tickMsOf(model) : undefined;

/** The time between the beats of a count or a rewind, while there is one. */
export const countingMs = <G extends GameTypes>(model: InPlay<G>): number | undefined => {
  const { is } = model.board.clock;
  if (is === "rewinding") return Math.min(tickMsOf(model) / 2, REWIND_BEAT_MS);
  return is === "countingIn" ? COUNT_MS : undefined;
};

const withClock = <G extends GameTypes>(model: InPlay<G>, clock: Clock): NextInPlay<G> => [
  clock === model.board.clock ? model : withBoard(model, { clock }),
  [],
];

/** Plays the game's own start or pause event, if it has those. */
const playOwn = <G extends GameTypes>(model: InPlay<G>, name: "start" | "pause"): NextInPlay<G> => {
  const event = model.declared.game.clock?.[name];
  return event ? play(model, event) : [model, []];
};

const runIfAble = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> =>
  withClock(model, canTick(model.board.playthrough) ? RUNNING : STOPPED);

/** Plays on at once from the position on show. */
export const playOn = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> =>
  isOver(model.board.playthrough)
    ? withClock(model, STOPPED)
    : andThen(
        jump(model, forked(model.board.playthrough), "edit"),
        (live) => playOwn(live, "start"),
        runIfAble,
      );

/** Plays on after a count, unless the game has yet to begin. */
export const resume = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> =>
  andThen(playOn(model), (next) =>
    next.board.clock.is === "running" && model.board.playthrough.cursor > 0 && !isManual(model)
      ? withClock(next, { is: "countingIn", left: COUNT_FROM })
      : [next, []],
  );

export const pause = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> =>
  andThen(playOwn(model, "pause"), (paused) => withClock(paused, STOPPED));

/** Stops the clock, and logs nothing. */
export const hold = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> =>
  model.board.clock.is === "suspended" ? [model, []] : withClock(model, STOPPED);

export const suspend = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> =>
  isOver(model.board.playthrough)
    ? [model, []]
    : withClock(withoutPlayersPilot(model), { is: "suspended" });

/** The player's own move. It takes over from the pilot, and starts or resumes the game at once. */
export const input = <G extends GameTypes>(model: InPlay<G>, event: G["event"]): NextInPlay<G> =>
  ignoresMoves(model)
    ? [model, []]
    : andThen(
        playOwn(model.pilot === "off" ? model : { ...model, pilot: "off" }, "start"),
        (started) => play(started, event),
        runIfAble,
      );

/** The cursor one tick back, before any move that was waiting for that tick. */
const tickBack = <G extends GameTypes>({
  timeline,
  cursor,
}: Playthrough<G>): number | undefined => {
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

/** A rewind only seeks. The log stays whole until the player plays on, so leaving loses nothing. */
const stepBack = <G extends GameTypes>(
  model: InPlay<G>,
  clock: Clock,
): NextInPlay<G> | undefined => {
  const index = tickBack(model.board.playthrough);
  if (index === undefined) return undefined;
  const back = jump(model, seek(model.board.playthrough, index), "seek");
  return andThen(back, (earlier) => withClock(earlier, clock));
};

export const rewind = <G extends GameTypes>(model: InPlay<G>, isHeld: boolean): NextInPlay<G> => {
  const ticks = Math.max(REWIND_TICKS, Math.floor(REWIND_MS / tickMsOf(model)));
  return stepBack(model, { is: "rewinding", left: ticks - 1, isHeld }) ?? [model, []];
};

export const releaseRewind = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const { clock } = model.board;
  return withClock(model, clock.is === "rewinding" ? { ...clock, isHeld: false } : clock);
};

const endRewind = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const { playthrough } = model.board;
  const rewound = { ...forked(playthrough, "rewind"), rewinds: (playthrough.rewinds ?? 0) + 1 };
  return andThen(jump(model, rewound, "undo"), resume);
};

/** One beat of a count or a rewind. */
export const beat = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  const { clock } = model.board;
  if (clock.is !== "countingIn" && clock.is !== "rewinding") return [model, []];
  const later = { ...clock, left: clock.left - 1 };
  if (clock.is === "countingIn") return withClock(model, later.left > 0 ? later : RUNNING);
  if (clock.isHeld) return stepBack(model, later) ?? withClock(model, later);
  return (clock.left > 0 && stepBack(model, later)) || endRewind(model);
};

/** What the main button does. */
export const resumeOrPause = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> => {
  if (model.board.clock.is === "rewinding") return endRewind(model);
  return isUnderWay(model) ? pause(model) : resume(model);
};

/** A game does not run on without its player, unless it is the host that ticks it. */
export const leave = <G extends GameTypes>(model: InPlay<G>): NextInPlay<G> =>
  isUnderWay(model) && !isManual(model) ? pause(model) : hold(model);
