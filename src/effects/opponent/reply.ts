// Thinks of the computer's move, with the kit's search or with the author's own engine.

import { left, right } from "fp-ts/Either";
import { catchError, concatMap, defer, finalize, forkJoin, map, of, tap, timer } from "rxjs";
import type { Observable, SchedulerLike } from "rxjs";
import type { ChooseMove } from "../../core/element/declaration.js";
import { faultOf, refuse, type Result } from "../../core/game/problem.js";
import { dice } from "../../core/game/random.js";
import type { Msg } from "../../core/opponent/model.js";
import type { ComputersTurn } from "../../core/opponent/turn.js";
import { whatSearchNeeds } from "../../core/search/derived.js";
import { inSlices } from "../jobs.js";

/** Long enough for the player to see one move land before the next comes. */
const MIN_THINKING_MS = 350;

/** On a slow phone, or with slow rules, the search settles for the best that it has found by then. */
const MAX_THINKING_MS = 1000;

const NO_MOVE = refuse("fault", "The computer has no legal move, though the game has not ended.");

const search = (
  { timeline: { game, end }, level, seed }: ComputersTurn,
  scheduler: SchedulerLike,
): Observable<Result<unknown>> => {
  if (!game.reply) {
    const lack = `The computer needs ${whatSearchNeeds(game)} to choose a move, but ${game.name} has none.`;
    return of(refuse("fault", lack));
  }
  const deadline = scheduler.now() + MAX_THINKING_MS;
  const work = game.reply(end.state, level, seed, () => scheduler.now() > deadline);
  return inSlices(work, scheduler).pipe(map((event) => (event ? right(event) : NO_MOVE)));
};

/** Like the search, the engine is given the game's `guess` at the secrets, if it has one. */
const askEngine = (
  chooseMove: ChooseMove,
  { timeline: { game, end }, seat, level, seed }: ComputersTurn,
  scheduler: SchedulerLike,
): Observable<Result<unknown>> => {
  const controller = new AbortController();
  let isPending = true;
  const ask = async (): Promise<unknown> => {
    const state = game.guess?.(end.state, dice(`guess ${seed}`)) ?? end.state;
    try {
      return await game.withMath(() =>
        chooseMove(state, { seat, level, signal: controller.signal }),
      );
    } finally {
      isPending = false;
    }
  };
  // An engine may block the page, so it is asked only after the last move has been rendered.
  return timer(0, scheduler).pipe(
    concatMap(ask),
    map(right),
    finalize(() => isPending && controller.abort()),
  );
};

export const reply = (turn: ComputersTurn, scheduler: SchedulerLike): Observable<Msg> => {
  const choice$ = defer(() =>
    turn.chooseMove ? askEngine(turn.chooseMove, turn, scheduler) : search(turn, scheduler),
  ).pipe(
    tap({ error: console.error }),
    catchError((error) => of(left(faultOf(error)))),
  );
  return forkJoin([choice$, timer(MIN_THINKING_MS, scheduler)]).pipe(
    map(([choice]) => ({ type: "chose", choice })),
  );
};
