// The connection, what is sent on it and the count-in, each for as long as the model wants it.

import { concatMap, distinctUntilChanged, first, map, merge, mergeMap, of, range } from "rxjs";
import { skip, startWith, switchMap, timer, type Observable, type SchedulerLike } from "rxjs";
import { openGame } from "../../core/rooms/board.js";
import { joinFieldsOf, nameToSend, targetOf } from "../../core/rooms/model.js";
import type { Model, Msg } from "../../core/rooms/model.js";
import { playRequestOf } from "../../core/rooms/outbox.js";
import { isRace, type Request } from "../../core/rooms/protocol.js";
import type { Action } from "../../core/session/actions.js";
import type { Subscriptions } from "../runtime.js";
import type { FeatureState } from "../session/feature.js";
import { whileWanted } from "../while-wanted.js";
import type { Connect } from "./connection.js";

type State = FeatureState<Model>;

/** A race with a clock sends its ticks together, about ten times a second. */
const BATCH_MS = 80;

/** A name is sent once the player has stopped typing it. */
const RENAME_MS = 400;

/** One batch is on its way at a time. The next goes when that is confirmed, and the same one again on a new connection. */
const playRequests = (state$: Observable<State>, scheduler: SchedulerLike): Observable<Request> =>
  state$.pipe(
    whileWanted(
      ({ model: { connection, outbox, copy } }) =>
        connection === "joined" && outbox && copy
          ? {
              gameId: outbox.gameId,
              at: outbox.at,
              waits: isRace(copy.own.game) && !!copy.own.game.clock,
            }
          : undefined,
      ({ waits }) =>
        (waits ? timer(BATCH_MS, scheduler) : of(0)).pipe(
          switchMap(() => state$.pipe(first())),
          mergeMap(({ model: { outbox } }) => (outbox ? [playRequestOf(outbox)] : [])),
        ),
    ),
  );

const otherRequests = (
  state$: Observable<State>,
  scheduler: SchedulerLike,
): Observable<Request> => {
  const gameIdOf = ({ connection, copy }: Model): string | undefined =>
    connection === "joined" ? copy?.id : undefined;
  return merge(
    state$.pipe(
      whileWanted(
        ({ model }): Request | undefined => {
          const gameId = gameIdOf(model);
          return gameId && model.asked ? { type: model.asked, gameId } : undefined;
        },
        (request) => of(request),
      ),
    ),
    state$.pipe(
      whileWanted(
        ({ model, session }): Request | undefined => {
          const [gameId, name] = [gameIdOf(model), nameToSend(model, session)];
          return gameId && name ? { type: "rename", gameId, name } : undefined;
        },
        (request) => timer(RENAME_MS, scheduler).pipe(map(() => request)),
      ),
    ),
  );
};

/** Counts down whole seconds, so that the last ends just as the server's count-in does. */
const countDown = (ms: number, scheduler: SchedulerLike): Observable<number> => {
  const seconds = Math.ceil(ms / 1000);
  return range(0, seconds).pipe(
    mergeMap((left) => timer(ms - left * 1000, scheduler).pipe(map(() => left))),
  );
};

export const subscriptions = (
  connect: Connect,
  isVisible: () => boolean,
  scheduler: SchedulerLike,
): Subscriptions<State, Msg> => [
  (state$) =>
    state$.pipe(
      whileWanted(
        ({ model, session }) => (model.problem ? undefined : targetOf(session)),
        (target) =>
          state$.pipe(
            first(),
            concatMap(({ session }) =>
              connect(target, {
                join: joinFieldsOf(session),
                requests$: merge(playRequests(state$, scheduler), otherRequests(state$, scheduler)),
                unsent$: state$.pipe(
                  map(({ model }) => model.unsent),
                  distinctUntilChanged(),
                  skip(1),
                ),
              }),
            ),
            startWith<Msg>({ type: "connecting" }),
          ),
      ),
    ),
  whileWanted(
    ({ model: { countIn, copy } }) => countIn && { ms: countIn.ms, gameId: copy?.id },
    ({ ms }) =>
      countDown(ms, scheduler).pipe(
        map((left): Msg => ({ type: "counted", left, isVisible: isVisible() })),
      ),
  ),
];

/** A load waits until the server has sent the game, has refused, or has failed to answer. */
export const openWhenJoined = (state$: Observable<State>): Observable<Action> =>
  state$.pipe(
    first(({ model }) => model.connection !== "connecting" || model.problem !== undefined),
    mergeMap(({ model }) => (model.copy ? [openGame(model, model.copy)] : [])),
  );
