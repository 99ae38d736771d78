import type { GameTypes } from "../../core/game/game.js";
import type { Msg } from "../../core/session/messages.js";
import type { Model } from "../../core/session/model.js";
import type { ElementDefinition, ViewContext, ViewTypes } from "./definition.js";
import type { StandardMessages } from "./messages.js";

/** What a button or a key does: it sends a message to the session, or runs a function of the view's. */
export type Intent<G extends GameTypes> = Msg<G> | (() => void);

/** What the markup around a board is a function of. */
export interface Props<G extends GameTypes> {
  readonly model: Model<G>;
  readonly definition: ElementDefinition<G>;
  readonly say: StandardMessages;
  /** Does something on the player's behalf. */
  readonly act: (intent: Intent<G>) => void;
  /** There is none until there is a game, nor while the game's own view is throwing. */
  readonly context?: ViewContext<G, ViewTypes>;
}
