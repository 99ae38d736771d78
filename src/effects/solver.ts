// Runs a game's solver, for whichever feature needs it.

import { isRight, left, right } from "fp-ts/Either";
import { catchError, defer, of, switchMap, tap } from "rxjs";
import type { Observable, SchedulerLike } from "rxjs";
import type { Declaration } from "../core/element/declaration.js";
import type { Game, Solve } from "../core/game/game.js";
import type { Result } from "../core/game/problem.js";
import { catchInWork, type Work } from "../core/game/work.js";
import { runSolver, type SolverRun } from "../core/search/solving.js";
import { inSlices, NOT_LOADED } from "./jobs.js";

/** Fetches the solver, and then does some work with it in slices. */
export const withSolver = <A>(
  { loadSolver }: Declaration,
  work: (solve: Solve) => Work<A>,
  scheduler: SchedulerLike,
): Observable<Result<A>> => {
  function* attempt(solve: Solve): Work<Result<A>> {
    return right(yield* work(solve));
  }
  return defer(() => loadSolver?.() ?? []).pipe(
    switchMap((solve) => inSlices(catchInWork(attempt(solve), left), scheduler)),
    catchError(() => of(left(NOT_LOADED))),
  );
};

/** A deal at par, par itself and a race against the solver all need its run, which is costly to find. */
const cache = new WeakMap<object, SolverRun>();

export const cacheRun = (run: SolverRun): void => void cache.set(run.timeline.setup, run);

export const cachedRun = (game: Game, setup: object): SolverRun | undefined => {
  const run = cache.get(setup);
  return run?.timeline.game === game ? run : undefined;
};

/** The solver's own game on a board. */
export const solverRun = (
  declaration: Declaration,
  setup: object,
  scheduler: SchedulerLike,
): Observable<Result<SolverRun>> => {
  const { game } = declaration;
  const known = cachedRun(game, setup);
  if (known) return of(right(known));
  return withSolver(declaration, (solve) => runSolver(game, solve, setup), scheduler).pipe(
    tap((run) => isRight(run) && cacheRun(run.right)),
  );
};
