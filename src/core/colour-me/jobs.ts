import { isLeft, right } from "fp-ts/Either";
import type { Result } from "../problem.js";
import type { Work } from "../work.js";
import { deal } from "./deal.js";
import type { ElementOptions, Job, Msg, ParDeal } from "./model.js";
import { reviewing } from "./review.js";
import { MAX_TURNS } from "./setup.js";
import { PAGE_STEPS, solving } from "./solver/solve.js";

// All that needs the solver, which a page loads on first use.

const BUDGET = { steps: PAGE_STEPS };

function* dealingAtPar(seed: string, options: ElementOptions): Work<Result<ParDeal>> {
  const dealt = deal(seed, options);
  if (isLeft(dealt)) return dealt;
  const solution = yield* solving(dealt.right, BUDGET);
  const turns = Math.min(solution.moves.length + (options.overPar ?? 0), MAX_TURNS);
  return right({ setup: { ...dealt.right, turns }, solution });
}

export function* working(job: Job): Work<Msg> {
  switch (job.type) {
    case "deal":
      return {
        type: "dealtAtPar",
        seed: job.seed,
        deal: yield* dealingAtPar(job.seed, job.options),
      };
    case "solve": {
      const solution = yield* solving(job.position, BUDGET);
      return { type: "solved", cells: job.position.cells, solution };
    }
    case "review": {
      const moves = yield* reviewing(job.timeline, BUDGET);
      return { type: "reviewed", timeline: job.timeline, moves };
    }
  }
}
