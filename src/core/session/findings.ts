// What the session wants of the solver, and what it makes of the answers: par, stars and a review.

import { isEnd, type GameTypes } from "../game/game.js";
import { hasWon, outcomeAt } from "../log/outcome.js";
import { isOver, statusOf } from "../log/playthrough.js";
import type { Timeline } from "../log/timeline.js";
import { parOf, type ReviewedMove, type SolverRun } from "../search/solving.js";
import { starsFor } from "../search/stars.js";
import { isInPlay, pendingSource, playthroughOf, type InPlay, type Model } from "./model.js";
import { isPlanning, pilotControl } from "./pilot.js";
import { offers } from "./settings.js";

/** Long work for the solver. It is cancelled as soon as the model no longer names it. */
export type Job<G extends GameTypes> =
  | { readonly type: "deal"; readonly seed: string; readonly options: G["options"] }
  | { readonly type: "route"; readonly state: G["state"] }
  | { readonly type: "run"; readonly setup: G["setup"] }
  | { readonly type: "review"; readonly timeline: Timeline<G> };

/** The solver's own game on the board that is on show, once it has been played. */
export const solverRunOf = <G extends GameTypes>(model: Model<G>): SolverRun<G> | undefined => {
  const { run } = model.findings;
  return run?.timeline.setup === playthroughOf(model)?.timeline.setup ? run : undefined;
};

/** A host who offers nothing from the solver wants no par either. */
export const offersPar = <G extends GameTypes>(model: Model<G>): boolean =>
  offers(model.settings, pilotControl(model)) || offers(model.settings, "race");

export const reviewOf = <G extends GameTypes>(
  model: Model<G>,
): readonly ReviewedMove<G["event"]>[] | undefined => {
  const { review } = model.findings;
  const isCurrent = review?.timeline === playthroughOf(model)?.timeline;
  return isCurrent && offers(model.settings, "hint") ? review?.moves : undefined;
};

/**
 * A page that nobody plays loads no solver, so par waits for a move. In a game with a clock it
 * waits for a win, since the search would take time from the ticks.
 */
const wantsPar = <G extends GameTypes>(model: InPlay<G>): boolean => {
  const { playthrough } = model.board;
  if (!offersPar(model)) return false;
  const isShownInPlay = !model.declared.game.clock && offers(model.settings, "hint");
  return isShownInPlay ? playthrough.timeline.length > 0 : statusOf(playthrough) === "won";
};

const wantsReview = <G extends GameTypes>(model: InPlay<G>): boolean => {
  const { game, end } = model.board.playthrough.timeline;
  return model.declared.hasReview && offers(model.settings, "hint") && isEnd(game, end.state);
};

/** The solver does one job at a time, and the most urgent first. */
export const jobOf = <G extends GameTypes>(model: Model<G>): Job<G> | undefined => {
  if (!model.declared.hasSolver) return undefined;
  const source = pendingSource(model);
  if (source?.type === "race") return { type: "run", setup: source.from.timeline.setup };
  if (source && "options" in source) {
    return { type: "deal", seed: source.seed ?? "", options: source.options };
  }
  if (!isInPlay(model)) return undefined;
  const { timeline, state } = model.board.playthrough;
  if (isPlanning(model)) return { type: "route", state };
  if (model.findings.hasFailed) return undefined;
  const needsRun = model.findings.isStale || !solverRunOf(model);
  if (needsRun && wantsPar(model)) return { type: "run", setup: timeline.setup };
  return !reviewOf(model) && wantsReview(model) ? { type: "review", timeline } : undefined;
};

/** The stars for the game on show. There are none after any help, nor for a win until par is known. */
export const starsOf = <G extends GameTypes>(model: Model<G>): number | undefined => {
  const playthrough = playthroughOf(model);
  if (!playthrough || !isOver(playthrough) || playthrough.help.length > 0) return undefined;
  const { game, setup } = playthrough.timeline;
  const outcome = outcomeAt(playthrough.timeline, playthrough);
  const run = offersPar(model) ? solverRunOf(model) : undefined;
  if (hasWon(outcome) && model.declared.hasSolver && !run) return undefined;
  const { score, cost } = outcome;
  const rated = { hasWon: hasWon(outcome), score, cost, par: run ? parOf(run) : Infinity, setup };
  return starsFor(game, rated);
};
