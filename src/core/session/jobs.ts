import type { Game, GameTypes, Solve } from "../game/game.js";
import type { Work } from "../game/work.js";
import { dealing } from "../search/dealing.js";
import { reviewing, running, solutionFrom } from "../search/solving.js";
import type { Job } from "./findings.js";
import type { Msg } from "./messages.js";

/** Does one of the solver's jobs, and gives its answer as a message. */
export function* working<G extends GameTypes>(
  game: Game<G>,
  solve: Solve<G>,
  job: Job<G>,
): Work<Msg<G>> {
  switch (job.type) {
    case "deal":
      return { type: "dealt", dealt: yield* dealing(game, solve, job.seed, job.options) };
    case "route":
      return { type: "routeFound", solution: yield* solutionFrom(game, solve, job.state) };
    case "run":
      return { type: "solverRan", run: yield* running(game, solve, job.setup) };
    case "review": {
      const moves = yield* reviewing(job.timeline, solve);
      return { type: "reviewed", review: { timeline: job.timeline, moves } };
    }
  }
}
