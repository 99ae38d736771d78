import { isLeft, map, right } from "fp-ts/Either";
import type { Solution } from "../../colour-me/advice.js";
import { game } from "../../colour-me/game.js";
import type { Job, Msg, ParDeal } from "../../colour-me/model.js";
import type { ColourMeAtPar } from "../../colour-me/par.js";
import { MAX_TURNS, type Setup } from "../../colour-me/setup.js";
import type { Result } from "../../game/problem.js";
import { finish, type Work } from "../../game/work.js";
import { reviewing } from "./review.js";
import { PAGE_STEPS, solving } from "./solve.js";

// The one way in to the solver, which a page loads on first use.

export { solveColourMe } from "./solve.js";

const BUDGET = { steps: PAGE_STEPS };

/** The solution whose length an element shows as par. */
export const solvingForPage = (position: Setup): Work<Solution> => solving(position, BUDGET);

function* dealingAtPar({ seed, options }: Job & { type: "deal" }): Work<Result<ParDeal>> {
  const dealt = game.deal(seed, options);
  if (isLeft(dealt)) return dealt;
  const solution = yield* solving(dealt.right, BUDGET);
  const turns = Math.min(solution.moves.length + (options.overPar ?? 0), MAX_TURNS);
  return right({ setup: { ...dealt.right, turns }, solution });
}

/** The board that the element deals, whose budget decides par where the search cannot finish. */
export const dealAsElement = (seed: string, options: ColourMeAtPar["options"]): Result<Setup> =>
  options.overPar === undefined
    ? game.deal(seed, options)
    : map(({ setup }: ParDeal) => setup)(finish(dealingAtPar({ type: "deal", seed, options })));

export function* working(job: Job): Work<Msg> {
  switch (job.type) {
    case "deal":
      return { type: "dealtAtPar", deal: yield* dealingAtPar(job) };
    case "solve": {
      const solution = yield* solving(job.position, BUDGET);
      return { type: "solved", cells: job.position.cells, solution };
    }
    case "review": {
      const moves = yield* reviewing(job.timeline, BUDGET);
      return { type: "reviewed", review: { timeline: job.timeline, moves } };
    }
  }
}
