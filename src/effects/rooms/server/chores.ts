// What a room does without being asked. Each is derived from its state, and ends in a decision to commit.

import { getOrElse, left, right } from "fp-ts/Either";
import { catchError, concatMap, forkJoin, interval, map, merge, of, take, timer } from "rxjs";
import { timeout, type Observable } from "rxjs";
import { faultOf, refuse, type Result } from "../../../core/game/problem.js";
import type { Work } from "../../../core/game/work.js";
import { dealRematchBoard, rematchEntry, type Fresh } from "../../../core/rooms/server/dealing.js";
import { computersTurn, decideComputersMove } from "../../../core/rooms/server/own-moves.js";
import { decideTicks, tickIntervalMs } from "../../../core/rooms/server/own-moves.js";
import type { ComputersTurn } from "../../../core/rooms/server/own-moves.js";
import { nextDeparture } from "../../../core/rooms/server/presence.js";
import { NOTHING_TO_DO, type Decision } from "../../../core/rooms/server/referee.js";
import type { Viewpoint } from "../../../core/rooms/server/reports.js";
import type { Room } from "../../../core/rooms/server/room.js";
import { isRematchAgreed } from "../../../core/rooms/server/seating.js";
import { freshSecret, freshSeed } from "../../entropy.js";
import { whileWanted } from "../../while-wanted.js";
import { MAX_DEALING_MS } from "./limits.js";
import type { Services } from "./services.js";

export type Chore = (room: Room) => Decision;

/** Long enough for the players to see one move land before the next comes. */
const MIN_THINKING_MS = 600;
const MAX_THINKING_MS = 1000;

/** A timer may fire a moment early by the time of day. */
const TIMER_SLACK_MS = 50;

export const freshFor = (game: Room["game"]): Fresh => ({
  id: freshSecret(16),
  seed: freshSeed(game),
});

const computersMove = (
  { game, logs: [{ timeline }] }: Room,
  turn: ComputersTurn,
  { runWork, scheduler, logError }: Services,
): Observable<Chore> => {
  const choice$ = runWork(function* () {
    const deadline = scheduler.now() + MAX_THINKING_MS;
    const isOutOfTime = (): boolean => scheduler.now() > deadline;
    // The deal's own seed is kept out of it, so that the computer's moves tell nothing of that.
    const seed = `${turn.gameId} ${timeline.length}`;
    return game.reply && (yield* game.reply(timeline.end.state, turn.level, seed, isOutOfTime));
  }).pipe(catchError((error) => (logError(error), of(undefined))));
  return forkJoin([choice$, timer(MIN_THINKING_MS, scheduler)]).pipe(
    map(
      ([choice]) =>
        (room: Room) =>
          decideComputersMove(room, turn, choice),
    ),
  );
};

const TOO_SLOW = refuse(
  "too-large",
  `The server could not deal that board in ${MAX_DEALING_MS / 1000} seconds.`,
);

/** A deal at par needs the solver, and whoever makes a room chooses how large the board is. */
export const dealInTime = <A>(
  start: () => Work<Result<A>>,
  { runWork, scheduler }: Services,
): Observable<Result<A>> =>
  runWork(start).pipe(
    timeout({ first: MAX_DEALING_MS, with: () => of(TOO_SLOW), scheduler }),
    catchError((error) => of(left(faultOf(error)))),
  );

/** If no new board can be dealt, the last one is played again. */
const rematch = (ended: Room, services: Services): Observable<Chore> => {
  const fresh = freshFor(ended.game);
  const { seed, setup } = ended.dealt;
  return dealInTime(() => dealRematchBoard(ended, fresh), services).pipe(
    map(getOrElse((problem) => (services.logError(problem.message), { seed, setup }))),
    map(
      (board): Chore =>
        (room) =>
          room.dealt.id === ended.dealt.id
            ? right(rematchEntry(room, { ...board, id: fresh.id }, services.scheduler.now()))
            : NOTHING_TO_DO,
    ),
  );
};

/** `state$` gives its latest value to each new subscriber. */
export const choresOf = (state$: Observable<Viewpoint>, services: Services): Observable<Chore> => {
  const { scheduler } = services;
  const withRoom = (start: (room: Room) => Observable<Chore>): Observable<Chore> =>
    state$.pipe(
      take(1),
      concatMap(({ room }) => start(room)),
    );
  return merge(
    // Nothing is stored when someone's time is up, but the room must be looked at again.
    state$.pipe(
      whileWanted(
        ({ presence }) => nextDeparture(presence),
        (time) =>
          timer(Math.max(time - scheduler.now(), 0) + TIMER_SLACK_MS, scheduler).pipe(
            map(() => () => NOTHING_TO_DO),
          ),
      ),
    ),
    state$.pipe(
      whileWanted(
        ({ room }) => computersTurn(room),
        (turn) => withRoom((room) => computersMove(room, turn, services)),
      ),
    ),
    state$.pipe(
      whileWanted(
        ({ room }) => tickIntervalMs(room),
        (ms) =>
          interval(ms, scheduler).pipe(
            map(() => (room: Room) => decideTicks(room, scheduler.now())),
          ),
      ),
    ),
    state$.pipe(
      whileWanted(
        ({ room, presence }) =>
          isRematchAgreed(room, presence.goneSeats) ? room.dealt.id : undefined,
        () => withRoom((room) => rematch(room, services)),
      ),
    ),
  );
};
