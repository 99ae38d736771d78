// Runs a game's solver, for whichever feature needs it.

import { isRight, left, right } from "fp-ts/Either";
import { catchError, defer, of, switchMap, tap } from "rxjs";
import type { Observable, SchedulerLike } from "rxjs";
import type { ElementDeclaration } from "../core/element/declaration.js";
import type { Game, Solve } from "../core/game/game.js";
import type { Result } from "../core/game/problem.js";
import { catchInWork, type Work } from "../core/game/work.js";
import { solveAndPlayFromSetup, type SolverRun } from "../core/search/solving.js";
import { inSlices, CODE_NOT_LOADED_PROBLEM } from "./jobs.js";

/** Fetches the solver, and then does some work with it in slices. */
export const loadSolverAndRun = <A>(
  { loadSolver }: ElementDeclaration,
  work: (solve: Solve) => Work<A>,
  scheduler: SchedulerLike,
): Observable<Result<A>> => {
  function* attempt(solve: Solve): Work<Result<A>> {
    return right(yield* work(solve));
  }
  return defer(() => loadSolver?.() ?? []).pipe(
    switchMap((solve) => inSlices(catchInWork(attempt(solve), left), scheduler)),
    catchError(() => of(left(CODE_NOT_LOADED_PROBLEM))),
  );
};

/** A deal at par, par itself and a race against the solver all need its run, which is costly to find. */
const solverRunCache = new WeakMap<object, SolverRun>();

export const cacheSolverRun = (run: SolverRun): void =>
  void solverRunCache.set(run.timeline.setup, run);

export const cachedSolverRun = (game: Game, setup: object): SolverRun | undefined => {
  const run = solverRunCache.get(setup);
  return run?.timeline.game === game ? run : undefined;
};

/** The solver's own game on a board. */
export const findSolverRun = (
  declaration: ElementDeclaration,
  setup: object,
  scheduler: SchedulerLike,
): Observable<Result<SolverRun>> => {
  const { game } = declaration;
  const known = cachedSolverRun(game, setup);
  if (known) return of(right(known));
  return loadSolverAndRun(
    declaration,
    (solve) => solveAndPlayFromSetup(game, solve, setup),
    scheduler,
  ).pipe(tap((run) => isRight(run) && cacheSolverRun(run.right)));
};
