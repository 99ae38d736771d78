import { map, type Observable, type SchedulerLike } from "rxjs";
import type { ElementDeclaration } from "../../core/element/declaration.js";
import { PLAYBACK_MOVE_MS } from "../../core/game/game.js";
import {
  nextSolverJob,
  nextSolverMove,
  type SolverJob,
  type Model,
  type Msg,
} from "../../core/hints/model.js";
import { reviewMoves, solveFromState } from "../../core/search/solving.js";
import { clock } from "../clock.js";
import type { Subscriptions } from "../runtime.js";
import type { FeatureState } from "../session/feature.js";
import { findSolverRun, loadSolverAndRun } from "../solver.js";
import { whileWanted } from "../while-wanted.js";

const runSolverJob = (
  declaration: ElementDeclaration,
  job: SolverJob,
  scheduler: SchedulerLike,
): Observable<Msg> => {
  switch (job.type) {
    case "route":
      return loadSolverAndRun(
        declaration,
        (solve) => solveFromState(declaration.game, solve, job.state),
        scheduler,
      ).pipe(map((route) => ({ type: "routeFound", route })));
    case "run":
      return findSolverRun(declaration, job.setup, scheduler).pipe(
        map((run) => ({ type: "runFound", run })),
      );
    case "review":
      return loadSolverAndRun(
        declaration,
        (solve) => reviewMoves(job.timeline, solve),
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
