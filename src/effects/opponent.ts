import { catchError, defer, EMPTY, forkJoin, map, of, timer } from "rxjs";
import type { OperatorFunction, SchedulerLike } from "rxjs";
import type { GameTypes } from "../core/game/game.js";
import { faultOf } from "../core/game/problem.js";
import type { Msg } from "../core/session/messages.js";
import type { Model } from "../core/session/model.js";
import { thoughtOf } from "../core/session/opponent.js";
import { failed } from "../core/session/step.js";
import { inSlices } from "./jobs.js";
import { whileWanted } from "./while-wanted.js";

/** Long enough for the player to see their own move land before the answer comes. */
const LEAST_MS = 350;

/** On a slow phone, or with slow rules, the computer settles for the best that it has found by then. */
const MOST_MS = 1000;

/** The computer's moves. */
export const thinking = <G extends GameTypes>(
  scheduler: SchedulerLike,
): OperatorFunction<Model<G>, Msg<G>> =>
  whileWanted(thoughtOf, ({ playthrough: { timeline, state, seed, cursor }, level }) =>
    defer(() => {
      const deadline = scheduler.now() + MOST_MS;
      const isOutOfTime = (): boolean => scheduler.now() > deadline;
      const work = timeline.game.reply?.(state, level, `${seed} ${cursor}`, isOutOfTime);
      return work ? forkJoin([inSlices(work, scheduler), timer(LEAST_MS, scheduler)]) : EMPTY;
    }).pipe(
      map(([event]): Msg<G> => ({ type: "replied", event })),
      catchError((error) => of(failed(faultOf(error)))),
    ),
  );
