import { isRight, left, right } from "fp-ts/Either";
import { map, of, switchMap, tap, type Observable, type SchedulerLike } from "rxjs";
import type { ElementDeclaration } from "../../core/element/declaration.js";
import { PLAYBACK_MOVE_MS, type Game, type Solve } from "../../core/game/game.js";
import type { Result } from "../../core/game/problem.js";
import { catchInWork, type Work } from "../../core/game/work.js";
import {
  nextSolverJob,
  nextSolverMove,
  type Advice,
  type SolverJob,
  type Model,
  type Msg,
} from "../../core/hints/model.js";
import { readNote, writeNote, type ParSearch } from "../../core/hints/note.js";
import { AWAITED_MS, withinAllowance } from "../../core/search/allowance.js";
import { lastPositionNotLost, outlookOf } from "../../core/search/outlook.js";
import { reviewMoves } from "../../core/search/review.js";
import { solveAndPlayFromSetup, solveFromState } from "../../core/search/solving.js";
import { clock } from "../clock.js";
import { inSlices } from "../jobs.js";
import type { Subscriptions } from "../runtime.js";
import type { FeatureState } from "../session/feature.js";
import { cachedSolverRun, cacheSolverRun, loadSolverAndRun } from "../solver.js";
import { whileWanted } from "../while-wanted.js";

/** Par from a run that is still in memory, or else from the line's note, or else from the solver. */
const findPar = (
  declaration: ElementDeclaration,
  { setup, stored, allowanceMs }: SolverJob & { type: "par" },
  scheduler: SchedulerLike,
): Observable<Result<ParSearch>> => {
  const { game } = declaration;
  const cached = cachedSolverRun(game, setup);
  if (cached) return of(right({ setup, run: cached }));
  function* search(solve: Solve): Work<ParSearch> {
    const work = solveAndPlayFromSetup(game, solve, setup);
    const run = yield* withinAllowance(work, allowanceMs, () => scheduler.now());
    return run ? { setup, run } : { setup, gaveUpAfterMs: allowanceMs };
  }
  return (stored ? inSlices(readNote(game, setup, stored), scheduler) : of(undefined)).pipe(
    switchMap((noted) =>
      noted && (noted.gaveUpAfterMs ?? Infinity) >= allowanceMs
        ? of(right(noted))
        : loadSolverAndRun(declaration, search, scheduler),
    ),
    tap((par) => isRight(par) && par.right.run && cacheSolverRun(par.right.run)),
  );
};

function* withNote(game: Game, par: ParSearch): Work<Result<ParSearch>> {
  return right({ ...par, note: yield* writeNote(game, par) });
}

function* advise(game: Game, solve: Solve, state: unknown): Work<Advice> {
  const route = yield* solveFromState(game, solve, state);
  return { route, outlook: yield* outlookOf(game, state, route) };
}

const runSolverJob = (
  declaration: ElementDeclaration,
  job: SolverJob,
  scheduler: SchedulerLike,
): Observable<Msg> => {
  switch (job.type) {
    case "route":
      return loadSolverAndRun(
        declaration,
        (solve) => advise(declaration.game, solve, job.state),
        scheduler,
      ).pipe(map((advice) => ({ type: "routeFound", advice })));
    case "wayBack":
      return loadSolverAndRun(
        declaration,
        (solve) =>
          withinAllowance(lastPositionNotLost(job.timeline, solve, job.lostAt), AWAITED_MS, () =>
            scheduler.now(),
          ),
        scheduler,
      ).pipe(map((wayBack) => ({ type: "wayBackFound", wayBack })));
    case "par":
      return findPar(declaration, job, scheduler).pipe(
        map((par) => ({ type: "parSearched", par })),
      );
    case "note":
      return inSlices(catchInWork(withNote(declaration.game, job.par), left), scheduler).pipe(
        map((par) => ({ type: "parSearched", par })),
      );
    case "review":
      return loadSolverAndRun(
        declaration,
        (solve) =>
          withinAllowance(reviewMoves(job.timeline, solve), AWAITED_MS, () => scheduler.now()),
        scheduler,
      ).pipe(map((moves) => ({ type: "reviewed", timeline: job.timeline, moves })));
  }
};

/** The time between moves, while Show me has a route to play. In a game with a clock, the ticks play it. */
const msBetweenShownMoves = ({ model, session }: FeatureState<Model>): number | undefined =>
  model.pilot !== "off" && !session.declaration.game.clock && nextSolverMove(session)
    ? PLAYBACK_MOVE_MS
    : undefined;

export const subscriptions = (
  scheduler: SchedulerLike,
): Subscriptions<FeatureState<Model>, Msg> => [
  whileWanted(
    ({ model, session }) => {
      const job = nextSolverJob(model, session);
      return job && { ...job, declaration: session.declaration };
    },
    (job) => runSolverJob(job.declaration, job, scheduler),
  ),
  clock(msBetweenShownMoves, { type: "showNext" }, scheduler),
];
