import { isLeft, right } from "fp-ts/Either";
import type { Game, GameTypes, Solve } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import type { Work } from "../game/work.js";
import { parOf, solveAndPlayFromSetup, playOutSolution, type SolverRun } from "./solving.js";

export interface DealtBoard<G extends GameTypes = GameTypes> {
  readonly setup: G["setup"];
  /** Where the deal took the solver, its run is kept, so that par need not be found again. */
  readonly run?: SolverRun<G>;
}

/** Deals a board and, if the options ask for that, solves it and fits it to its par. */
export function* dealInSlices<G extends GameTypes>(
  game: Game<G>,
  solve: Solve<G> | undefined,
  seed: string,
  options: G["options"],
): Work<Result<DealtBoard<G>>> {
  const dealt = game.deal(seed, options);
  if (isLeft(dealt)) return dealt;
  const fitting = game.fittingFor(options);
  if (!fitting) return right({ setup: dealt.right });
  if (!solve) return refuse("invalid", `To deal at par, ${game.name} needs its solve member.`);
  const run = yield* solveAndPlayFromSetup(game, solve, dealt.right);
  const fitted = game.decodeSetup(fitting.fit(dealt.right, parOf(run)));
  if (isLeft(fitted)) return fitted;
  const setup = fitted.right;
  return right({ setup, run: yield* playOutSolution(game, solve, setup, run.solution) });
}
