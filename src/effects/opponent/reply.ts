import { catchError, defer, EMPTY, forkJoin, map, of, timer } from "rxjs";
import type { Observable, SchedulerLike } from "rxjs";
import { faultOf } from "../../core/game/problem.js";
import type { ComputersTurn } from "../../core/opponent/turn.js";
import { notify, type Action } from "../../core/session/actions.js";
import { failed } from "../../core/session/step.js";
import { inSlices } from "../jobs.js";

/** Long enough for the player to see their own move land before the answer comes. */
const MIN_THINKING_MS = 350;

/** On a slow phone, or with slow rules, the computer settles for the best that it has found by then. */
const MAX_THINKING_MS = 1000;

/** Searches in slices, and then plays the computer's move. */
export const reply = (
  { timeline, level, seed }: ComputersTurn,
  scheduler: SchedulerLike,
): Observable<Action> =>
  defer(() => {
    const deadline = scheduler.now() + MAX_THINKING_MS;
    const isOutOfTime = (): boolean => scheduler.now() > deadline;
    const { game, end, length } = timeline;
    const search = game.reply?.(end.state, level, `${seed} ${length}`, isOutOfTime);
    return search
      ? forkJoin([inSlices(search, scheduler), timer(MIN_THINKING_MS, scheduler)])
      : EMPTY;
  }).pipe(
    map(([event]): Action =>
      event ? { type: "play", event, by: "computer" } : notify("noMoveFound"),
    ),
    catchError((error) => of(failed(faultOf(error)))),
  );
