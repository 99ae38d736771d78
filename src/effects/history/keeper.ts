// Carries out a session's commands to the history. Short work is done before a command returns, and
// long work goes on in slices.

import { catchError, EMPTY, filter, from, map, of, Subject, switchMap, takeUntil, tap } from "rxjs";
import type { Observable, SchedulerLike } from "rxjs";
import type { Game, GameTypes } from "../../core/game/game.js";
import type { Problem } from "../../core/game/problem.js";
import { finish, recovering, type Progressed, type Work } from "../../core/game/work.js";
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
  /** Reads games under these rules from now on. They are a later definition of the same game. */
  useRules(game: Game<G>): void;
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

  const hasOldValues = (): boolean =>
    [world.storage, world.tabStorage].some((each) => oldValuesIn(each, game.name).length > 0);

  /** A read must see every write that was asked for before it, and all that format 1 has stored. */
  const reading = <A, B>(
    read: Work<A>,
    start: (work: Work<A>) => Observable<B>,
    shown?: G["setup"],
  ): Observable<B> => {
    // If that code cannot be fetched, the old values stay as they are until it can.
    const loading$ =
      migration || !hasOldValues()
        ? of(migration)
        : from(world.loadMigration()).pipe(catchError(() => of(undefined)));
    function* work(): Work<A> {
      yield* finishingWrites();
      if (migration) yield* recovering(migration.migrating(games, shown), console.error);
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
    asked$.next(command.type);
    const untilAskedAgain = takeUntil<HistoryMsg<G> | Progressed>(
      asked$.pipe(filter((type) => type === command.type)),
    );
    switch (command.type) {
      case "find": {
        const { query, asker, shownId, isUrgent } = command;
        const refused = (problem: Problem): Found<G> => ({ is: "refused", problem });
        const work = recovering(finding(games, query, asker, shownId), refused);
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
        return list(command.asker).pipe(map((found) => ({ type: "listed", games: found })));
      case "gather": {
        const { playthrough, asker } = command;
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
        const write = recovering<Written>(writing(games, command), (problem) => ({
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
  return { perform, list, useRules: (rules) => Object.assign(games, { game: rules }) };
};
