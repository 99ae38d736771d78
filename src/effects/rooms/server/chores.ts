// What a room does without being asked. Each is derived from its state, and ends in a decision to commit.

import { flatMap, right } from "fp-ts/Either";
import { catchError, concatMap, forkJoin, interval, map, merge, of, take, timer } from "rxjs";
import type { Observable } from "rxjs";
import { dealRematchBoard, rematchEntry, type Fresh } from "../../../core/rooms/server/dealing.js";
import { computersTurn, decideComputersMove } from "../../../core/rooms/server/own-moves.js";
import { decideTicks, tickIntervalMs } from "../../../core/rooms/server/own-moves.js";
import type { ComputersTurn } from "../../../core/rooms/server/own-moves.js";
import { NOTHING_TO_DO, type Decision } from "../../../core/rooms/server/referee.js";
import type { Viewpoint } from "../../../core/rooms/server/reports.js";
import type { Room } from "../../../core/rooms/server/room.js";
import { isRematchAgreed } from "../../../core/rooms/server/seating.js";
import { freshSecret, freshSeed } from "../../entropy.js";
import { whileWanted } from "../../while-wanted.js";
import type { Services } from "./services.js";

export type Chore = (room: Room) => Decision;

/** Long enough for the players to see one move land before the next comes. */
const MIN_THINKING_MS = 600;
const MAX_THINKING_MS = 1000;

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

const rematch = (ended: Room, { runWork, scheduler }: Services): Observable<Chore> => {
  const fresh = freshFor(ended.game);
  return runWork(() => dealRematchBoard(ended, fresh)).pipe(
    map(
      (board) => (room: Room) =>
        room.dealt.id === ended.dealt.id
          ? flatMap(board, (dealt) =>
              right(rematchEntry(room, { ...dealt, id: fresh.id }, scheduler.now())),
            )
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
        ({ room, connectedSeats }) =>
          isRematchAgreed(room, connectedSeats) ? room.dealt.id : undefined,
        () => withRoom((room) => rematch(room, services)),
      ),
    ),
  );
};
