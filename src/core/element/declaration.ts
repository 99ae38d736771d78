import type { AttributeCodecs } from "../game/attributes.js";
import type { Game, GameTypes, Opponent, Solve } from "../game/game.js";

/** An author's own engine. It should stop when `signal` aborts, since its move is then not wanted. */
export type ChooseMove<G extends GameTypes = GameTypes> = (
  state: G["state"],
  turn: { readonly seat: number; readonly level: Opponent; readonly signal: AbortSignal },
) => G["event"] | PromiseLike<G["event"]>;

/** What an author has told `defineGame` and `defineElement`, apart from how the game looks. */
export interface ElementDeclaration {
  readonly game: Game;
  /** The attributes that are not options. */
  readonly settings: AttributeCodecs;
  /** Fetches the game's solver, if it has one. */
  readonly loadSolver?: () => Promise<Solve>;
  readonly chooseMove?: ChooseMove;
  /** Whether the view shows a review of a finished game. */
  readonly hasReview: boolean;
}
