import { map, type Observable, type SchedulerLike } from "rxjs";
import type { Declaration } from "../../core/element/declaration.js";
import { MOVE_MS } from "../../core/game/game.js";
import { jobOf, nextOnRoute, type Job, type Model, type Msg } from "../../core/hints/model.js";
import { reviewMoves, solutionFrom } from "../../core/search/solving.js";
import { clock } from "../clock.js";
import type { Subscriptions } from "../runtime.js";
import type { State } from "../session/feature.js";
import { solverRun, withSolver } from "../solver.js";
import { whileWanted } from "../while-wanted.js";

const runSolverJob = (
  declaration: Declaration,
  job: Job,
  scheduler: SchedulerLike,
): Observable<Msg> => {
  switch (job.type) {
    case "route":
      return withSolver(
        declaration,
        (solve) => solutionFrom(declaration.game, solve, job.state),
        scheduler,
      ).pipe(map((route) => ({ type: "routeFound", route })));
    case "run":
      return solverRun(declaration, job.setup, scheduler).pipe(
        map((run) => ({ type: "runFound", run })),
      );
    case "review":
      return withSolver(declaration, (solve) => reviewMoves(job.timeline, solve), scheduler).pipe(
        map((moves) => ({ type: "reviewed", timeline: job.timeline, moves })),
      );
  }
};

/** The time between moves, while Show me has a route to play. In a game with a clock, the ticks play it. */
const msBetweenShownMoves = ({ model, session }: State<Model>): number | undefined =>
  model.pilot !== "off" && !session.declaration.game.clock && nextOnRoute(session)
    ? MOVE_MS
    : undefined;

export const subscriptions = (scheduler: SchedulerLike): Subscriptions<State<Model>, Msg> => [
  whileWanted(
    ({ model, session }) => {
      const job = jobOf(model, session);
      return job && { ...job, declaration: session.declaration };
    },
    (job) => runSolverJob(job.declaration, job, scheduler),
  ),
  clock(msBetweenShownMoves, { type: "showNext" }, scheduler),
];
