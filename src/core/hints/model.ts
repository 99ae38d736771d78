// Hints, Show me and the autopilot all follow one route, which the solver finds for the position on
// show. The route is the session's plan: a hint shows its next move, and the pilot plays it.

import { offersControl } from "../element/settings.js";
import { isEndState, type GameEvent, type Solution } from "../game/game.js";
import type { Result } from "../game/problem.js";
import type { Timeline } from "../log/timeline.js";
import { isLive, isOver, statusOf } from "../log/tree.js";
import type { ReviewedMove, SolverRun } from "../search/solving.js";
import { isClockGoing } from "../session/clock.js";
import { nextPlannedEvent } from "../session/plan.js";
import { isInPlay, planOf, treeOf, type InPlay, type Session } from "../session/session.js";
import { mayShowPar, offersPar } from "./offer.js";

export type SolverRoute = Solution<GameEvent>;
export type Review = readonly ReviewedMove<GameEvent>[];

export interface Model {
  /** Whether the solver is playing for the player, and who asked it to. */
  readonly pilot: "off" | "player" | "host";
  /** Whether the player has asked for a hint in this position. */
  readonly wantsHint?: boolean;
  /** The last route that the solver found. */
  readonly route?: SolverRoute;
  /** The solver's own game from the setup, which gives par. */
  readonly run?: SolverRun;
  /** Whether earlier rules found that run. It stays on show until today's have found theirs. */
  readonly isRunStale?: boolean;
  readonly review?: { readonly timeline: Timeline; readonly moves: Review };
  /** Once the solver has failed, it is tried again only when the player asks for it. */
  readonly hasFailed?: boolean;
}

/** Long work for the solver. It is cancelled as soon as the model no longer names it. */
export type SolverJob =
  | { readonly type: "route"; readonly state: unknown }
  | { readonly type: "run"; readonly setup: object }
  | { readonly type: "review"; readonly timeline: Timeline };

export type Msg =
  | { readonly type: "hint" | "startPilot" | "stopPilot" | "showNext" }
  | { readonly type: "routeFound"; readonly route: Result<SolverRoute> }
  | { readonly type: "runFound"; readonly run: Result<SolverRun> }
  | { readonly type: "reviewed"; readonly timeline: Timeline; readonly moves: Result<Review> };

export const hasSolversPlan = (session: Session): boolean => planOf(session)?.by === "solver";

/** The solver's next move, if its route leads on from the position on show. */
export const nextSolverMove = (session: Session): GameEvent | undefined =>
  hasSolversPlan(session) ? nextPlannedEvent(session) : undefined;

/** Whether a hint or the pilot is waiting for the solver to find a route. */
export const isAwaitingRoute = ({ pilot, wantsHint }: Model, session: Session): boolean => {
  if (!isInPlay(session) || nextSolverMove(session)) return false;
  const { tree } = session.board;
  return (wantsHint || (pilot !== "off" && isLive(tree))) && !isOver(tree);
};

/** Whether the pilot is making moves, or is about to. */
export const isPiloting = ({ pilot }: Model, session: Session): boolean =>
  pilot !== "off" &&
  isInPlay(session) &&
  (session.declaration.game.clock ? isClockGoing(session) : !isOver(session.board.tree));

/** What is left of the route, if the player has asked to see it. */
export const remainingHintRoute = (
  { route, wantsHint, pilot }: Model,
  session: Session,
): SolverRoute | undefined => {
  if (!route || !nextSolverMove(session) || !(wantsHint || pilot !== "off")) return undefined;
  const played = planOf(session)?.played ?? 0;
  const fewestMoves = route.fewestMoves && Math.max(route.fewestMoves - played, 0);
  return { ...route, events: route.events.slice(played), fewestMoves };
};

/** The solver's own game on the board that is on show, once it has been played. */
export const currentSolverRun = ({ run }: Model, session: Session): SolverRun | undefined =>
  run?.timeline.setup === treeOf(session)?.timeline.setup && offersPar(session) ? run : undefined;

export const currentReview = ({ review }: Model, session: Session): Review | undefined =>
  review?.timeline === treeOf(session)?.timeline && offersControl(session.settings, "hint")
    ? review?.moves
    : undefined;

/** In a game with a clock, par waits for a win, since the search would take time from the ticks. */
const wantsPar = (session: InPlay): boolean => {
  const isShownInPlay = !session.declaration.game.clock && offersControl(session.settings, "hint");
  return mayShowPar(session) && (isShownInPlay || statusOf(session.board.tree) === "won");
};

const wantsReview = ({ declaration, settings, board }: InPlay): boolean => {
  const { game, end } = board.tree.timeline;
  return declaration.hasReview && offersControl(settings, "hint") && isEndState(game, end.state);
};

/** The solver does one job at a time, and the most urgent first. */
export const nextSolverJob = (model: Model, session: Session): SolverJob | undefined => {
  if (!isInPlay(session)) return undefined;
  const { timeline, state } = session.board.tree;
  if (isAwaitingRoute(model, session)) return { type: "route", state };
  if (model.hasFailed) return undefined;
  const needsRun = model.isRunStale || !currentSolverRun(model, session);
  if (needsRun && wantsPar(session)) return { type: "run", setup: timeline.setup };
  return !currentReview(model, session) && wantsReview(session)
    ? { type: "review", timeline }
    : undefined;
};
