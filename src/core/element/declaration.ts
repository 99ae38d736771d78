import type { AttributeCodecs } from "../game/attributes.js";
import type { Game, Solve } from "../game/game.js";

/** What an author has told `defineGame` and `defineElement`, apart from how the game looks. */
export interface ElementDeclaration {
  readonly game: Game;
  /** The attributes that are not options. */
  readonly settings: AttributeCodecs;
  /** Fetches the game's solver, if it has one. */
  readonly loadSolver?: () => Promise<Solve>;
  /** Whether the view shows a review of a finished game. */
  readonly hasReview: boolean;
}
