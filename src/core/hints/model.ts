// Hints, Show me and the autopilot all follow one route, which the solver finds for the position on
// show. The route is the session's plan: a hint shows its next move, and the pilot plays it.

import { offersControl } from "../element/settings.js";
import { isEndState, type GameEvent, type Solution } from "../game/game.js";
import type { Result } from "../game/problem.js";
import type { Timeline } from "../log/timeline.js";
import { isLive, isOver, statusOf } from "../log/tree.js";
import { AWAITED_MS, BACKGROUND_MS } from "../search/allowance.js";
import type { Outlook, WayBack } from "../search/outlook.js";
import type { ReviewedMove } from "../search/review.js";
import type { SolverRun } from "../search/solving.js";
import { isClockGoing } from "../session/clock.js";
import { nextPlannedEvent } from "../session/plan.js";
import { isInPlay, planOf, treeOf, type InPlay, type Session } from "../session/session.js";
import type { ParSearch } from "./note.js";
import { mayShowPar, offersPar } from "./offer.js";

export type SolverRoute = Solution<GameEvent>;
export type Review = readonly ReviewedMove<GameEvent>[];

/** A route, with what it says about the game. That holds for as long as the route is followed. */
export interface Advice {
  readonly route: SolverRoute;
  readonly outlook: Outlook;
  /** In a lost game, once it has been looked for: the last position that was not lost. It is "unknown" if time ran out. */
  readonly wayBack?: WayBack | "none" | "unknown";
}

export interface Model {
  /** Whether the solver is playing for the player, and who asked it to. */
  readonly pilot: "off" | "player" | "host";
  /** Whether the player has asked for a hint in this position. */
  readonly wantsHint?: boolean;
  /** Whether the solver has answered the hint with no move, because the game is lost. */
  readonly isDeadEnd?: boolean;
  /** The solver's latest answer. */
  readonly advice?: Advice;
  /** The last search for par. */
  readonly par?: ParSearch;
  /** Whether earlier rules made that search. Its par stays on show until today's have made theirs. */
  readonly isParStale?: boolean;
  /** It has no moves if it ran out of time. */
  readonly review?: { readonly timeline: Timeline; readonly moves?: Review };
  /** Once the solver has failed, it is tried again only when the player asks for it. */
  readonly hasFailed?: boolean;
}

/** Long work for the solver. It is cancelled as soon as the model no longer names it. */
export type SolverJob =
  | { readonly type: "route"; readonly state: unknown }
  | { readonly type: "wayBack"; readonly timeline: Timeline; readonly lostAt: number }
  | {
      readonly type: "par";
      readonly setup: object;
      readonly stored: unknown;
      readonly allowanceMs: number;
    }
  | { readonly type: "note"; readonly par: ParSearch }
  | { readonly type: "review"; readonly timeline: Timeline };

export type Msg =
  | { readonly type: "hint" | "startPilot" | "stopPilot" | "showNext" }
  | { readonly type: "routeFound"; readonly advice: Result<Advice> }
  | { readonly type: "wayBackFound"; readonly wayBack: Result<Advice["wayBack"]> }
  | { readonly type: "parSearched"; readonly par: Result<ParSearch> }
  | {
      readonly type: "reviewed";
      readonly timeline: Timeline;
      readonly moves: Result<Review | undefined>;
    };

export const hasSolversPlan = (session: Session): boolean => planOf(session)?.by === "solver";

/** The solver's next move, if its route leads on from the position on show. */
export const nextSolverMove = (session: Session): GameEvent | undefined =>
  hasSolversPlan(session) ? nextPlannedEvent(session) : undefined;

/** Whether a hint or the pilot is waiting for the solver to find a route. */
export const isAwaitingRoute = (
  { pilot, wantsHint, isDeadEnd }: Model,
  session: Session,
): boolean => {
  if (!isInPlay(session) || nextSolverMove(session) || isDeadEnd) return false;
  const { tree } = session.board;
  return (wantsHint || (pilot !== "off" && isLive(tree))) && !isOver(tree);
};

/** Whether the pilot is making moves, or is about to. */
export const isPiloting = ({ pilot }: Model, session: Session): boolean =>
  pilot !== "off" &&
  isInPlay(session) &&
  (session.declaration.game.clock ? isClockGoing(session) : !isOver(session.board.tree));

/** The answer to the hint that the player has asked for, once there is one. */
export const currentAdvice = (model: Model, session: Session): Advice | undefined =>
  model.wantsHint && (model.isDeadEnd || nextSolverMove(session)) ? model.advice : undefined;

export const isAwaitingWayBack = (model: Model, session: Session): boolean => {
  const advice = currentAdvice(model, session);
  return advice?.outlook === "lost" && !advice.wayBack;
};

/**
 * Where to offer to go back to. A game may have no win at all, and be played for its score. So while
 * there is a move to advise, it is not offered unless a win has been seen.
 */
export const wayBackOnOffer = (model: Model, session: Session): number | undefined => {
  const wayBack = currentAdvice(model, session)?.wayBack;
  return typeof wayBack === "object" && (wayBack.hasWin || model.isDeadEnd)
    ? wayBack.index
    : undefined;
};

/** What is left of the route, if the player has asked to see it. */
export const remainingHintRoute = (
  { advice, wantsHint, pilot }: Model,
  session: Session,
): SolverRoute | undefined => {
  const route = advice?.route;
  if (!route || !nextSolverMove(session) || !(wantsHint || pilot !== "off")) return undefined;
  const played = planOf(session)?.played ?? 0;
  const fewestMoves = route.fewestMoves && Math.max(route.fewestMoves - played, 0);
  return { ...route, events: route.events.slice(played), fewestMoves };
};

/** The search for par on the board that is on show, once it has ended. */
export const currentParSearch = ({ par }: Model, session: Session): ParSearch | undefined =>
  par?.setup === treeOf(session)?.timeline.setup && offersPar(session) ? par : undefined;

export const currentSolverRun = (model: Model, session: Session): SolverRun | undefined =>
  currentParSearch(model, session)?.run;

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

/** A winner is waiting for stars, and a review for the par that it is measured against. */
const allowanceForPar = (session: InPlay): number =>
  statusOf(session.board.tree) === "won" || wantsReview(session) ? AWAITED_MS : BACKGROUND_MS;

/** The solver does one job at a time, and the most urgent first. */
export const nextSolverJob = (model: Model, session: Session): SolverJob | undefined => {
  if (!isInPlay(session)) return undefined;
  const { timeline, state, line, cursor } = session.board.tree;
  if (isAwaitingRoute(model, session)) return { type: "route", state };
  if (isAwaitingWayBack(model, session)) return { type: "wayBack", timeline, lostAt: cursor };
  if (model.hasFailed) return undefined;
  const par = model.isParStale ? undefined : currentParSearch(model, session);
  const allowanceMs = allowanceForPar(session);
  if (!par?.run && (par?.gaveUpAfterMs ?? 0) < allowanceMs && wantsPar(session)) {
    return { type: "par", setup: timeline.setup, stored: line.notes?.hints, allowanceMs };
  }
  if (par && !par.note) return { type: "note", par };
  // A review solves position after position, so it cannot be done in a time that was too short for one.
  return !par?.gaveUpAfterMs && model.review?.timeline !== timeline && wantsReview(session)
    ? { type: "review", timeline }
    : undefined;
};
