// Carries out a session's commands to the history. Short work is done before a command returns, and
// long work goes on in slices.

import { catchError, EMPTY, filter, from, map, of, Subject, switchMap, takeUntil, tap } from "rxjs";
import type { Observable, SchedulerLike } from "rxjs";
import type { Game, GameTypes } from "../../core/game/game.js";
import { faultOf, type Problem } from "../../core/game/problem.js";
import { finish, type Progressed, type Work } from "../../core/game/work.js";
import type { Asker, EarlierGame, Found, HistoryCmd } from "../../core/history/requests.js";
import type { HistoryMsg, Written } from "../../core/history/requests.js";
import { inSlices, promptly, withProgress } from "../jobs.js";
import { finding, gathering, listing } from "./finding.js";
import { library, type HistoryWorld, type Migration } from "./library.js";
import { oldValuesIn } from "./old-values.js";
import { markSave, retryRefused, writing } from "./writing.js";

export interface Keeper<G extends GameTypes> {
  perform(command: HistoryCmd<G>): Observable<HistoryMsg<G> | Progressed>;
  list(asker: Asker<G>): Observable<readonly EarlierGame<G["setup"]>[]>;
}

/** A game's own code runs in this work, and whoever waits for it must be answered even if that throws. */
function* orElse<A>(work: Work<A>, onFault: (problem: Problem) => A): Work<A> {
  try {
    return yield* work;
  } catch (error) {
    return onFault(faultOf(error));
  }
}

export const keeper = <G extends GameTypes>(
  game: Game<G>,
  world: HistoryWorld,
  scheduler: SchedulerLike,
): Keeper<G> => {
  const games = library(game, world);
  const asked$ = new Subject<HistoryCmd<G>["type"]>();

  let migration: Migration | undefined;

  /** The writes that are under way, in order, and the replies of those that are done. */
  const writes: Work<Written>[] = [];
  const replies = new WeakMap<Work<Written>, Written>();

  function* finishingWrites(): Work<void> {
    for (let write = writes[0]; write; write = writes[0]) {
      const step = write.next();
      if (step.done) replies.set(writes.shift() ?? write, step.value);
      else yield;
    }
  }

  /** A read must see every write that was asked for before it, and all that format 1 has stored. */
  const reading = <A, B>(
    read: Work<A>,
    start: (work: Work<A>) => Observable<B>,
    shown?: G["setup"],
  ): Observable<B> => {
    const hasOldValues = [world.storage, world.tabStorage].some(
      (each) => oldValuesIn(each, game.name)[0],
    );
    // If that code cannot be fetched, the old values stay as they are until it can.
    const loading$ =
      migration || !hasOldValues
        ? of(migration)
        : from(world.loadMigration()).pipe(catchError(() => of(undefined)));
    function* work(): Work<A> {
      yield* finishingWrites();
      if (migration) yield* orElse(migration.migrating(games, shown), console.error);
      return yield* read;
    }
    return loading$.pipe(
      tap((loaded) => (migration = loaded)),
      switchMap(() => start(work())),
    );
  };

  const started = <A>(work: Work<A>, isUrgent?: boolean): Observable<A> =>
    isUrgent
      ? of(finish(work))
      : promptly(
          work,
          () => inSlices(work, scheduler),
          (result) => result,
        );

  const list: Keeper<G>["list"] = (asker) => reading(listing(games, asker), started);

  const perform: Keeper<G>["perform"] = (command) => {
    const { asker } = command;
    asked$.next(command.type);
    const untilAskedAgain = takeUntil<HistoryMsg<G> | Progressed>(
      asked$.pipe(filter((type) => type === command.type)),
    );
    switch (command.type) {
      case "find": {
        const { query, shownId, isUrgent } = command;
        const refused = (problem: Problem): Found<G> => ({ is: "refused", problem });
        const work = orElse(finding(games, query, asker, shownId), refused);
        const toMsg = (found: Found<G>): HistoryMsg<G> => ({ type: "found", query, found });
        const start = (whole: Work<Found<G>>): Observable<HistoryMsg<G> | Progressed> =>
          isUrgent
            ? of(toMsg(finish(whole)))
            : promptly(whole, () => withProgress(whole, toMsg, scheduler), toMsg);
        return reading(work, start).pipe(untilAskedAgain);
      }
      case "flush":
        finish(finishingWrites());
        retryRefused(games);
        return EMPTY;
      case "markSave":
        markSave(games);
        return EMPTY;
      case "list":
        return list(asker).pipe(map((found) => ({ type: "listed", games: found })));
      case "gather": {
        const { playthrough } = command;
        return reading(
          gathering(games, playthrough, asker),
          started,
          asker.autosave ? playthrough.timeline.setup : undefined,
        ).pipe(
          map((tries): HistoryMsg<G> => ({ type: "gathered", id: playthrough.id, tries })),
          untilAskedAgain,
        );
      }
      default: {
        const failed = { type: "written", as: command.type, id: command.playthrough.id } as const;
        const write = orElse<Written>(writing(games, command), (problem) => ({
          ...failed,
          problem,
        }));
        writes.push(write);
        return started(finishingWrites(), command.type === "save" || world.isOffPage()).pipe(
          map(() => replies.get(write) ?? failed),
        );
      }
    }
  };
  return { perform, list };
};
