import type { AttributeCodecs } from "../game/attributes.js";
import type { Game, GameTypes, Opponent, Solve } from "../game/game.js";

/** An author's own engine. It should stop when `signal` aborts, since its move is then not wanted. */
export type ChooseMove<G extends GameTypes = GameTypes> = (
  state: G["state"],
  turn: { readonly seat: number; readonly level: Opponent; readonly signal: AbortSignal },
) => G["event"] | PromiseLike<G["event"]>;

/** The states to show, in order, between the two on either side of an event. */
export type Steps<G extends GameTypes = GameTypes> = (
  before: G["state"],
  event: G["event"],
  after: G["state"],
) => readonly G["state"][];

/** What an author has told `defineGame` and `defineElement`, apart from how a position is drawn. */
export interface ElementDeclaration {
  readonly game: Game;
  /** The attributes that are not options. */
  readonly settings: AttributeCodecs;
  /** Fetches the game's solver, if it has one. */
  readonly loadSolver?: () => Promise<Solve>;
  readonly chooseMove?: ChooseMove;
  readonly steps?: Steps;
  readonly stepMs?: number;
  /** Whether the view shows a review of a finished game. */
  readonly hasReview: boolean;
}
