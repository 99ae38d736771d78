import type { Attributes } from "../../core/game/attributes.js";
import type { GameTypes } from "../../core/game/game.js";
import type { Action, FeatureCommand } from "../../core/session/actions.js";
import type { Session } from "../../core/session/session.js";
import type {
  ElementDefinition,
  OpenPosition,
  SharedContext,
  ViewContext,
  ViewTypes,
} from "./definition.js";
import type { StandardMessages } from "./messages.js";

export type Context = ViewContext<GameTypes, ViewTypes>;

/** The context before anything has been hidden from the seat that is looking. */
export type OpenContext = SharedContext<GameTypes, ViewTypes> & OpenPosition<GameTypes>;

/** What a button or a key does: an action for the core, a command for a feature, or a function of the view's. */
export type Intent = Action | FeatureCommand | (() => void);

/** What the markup around a board is a function of. */
export interface Props {
  readonly session: Session;
  readonly definition: ElementDefinition;
  readonly say: StandardMessages;
  /** The same text as the game's own view gets it. */
  readonly messages: object;
  /** Does something on the player's behalf, unless the game is read-only. */
  readonly act: (intent: Intent) => void;
  /** Sets the element's properties, as a host would. */
  readonly setProperties: (properties: Attributes) => void;
  /** Runs code that calls the game's rules. If they throw, that is reported, and this gives `undefined`. */
  readonly attempt: <A>(work: () => A) => A | undefined;
  /** There is none until there is a game, nor while the board is covered or Lit cannot draw what the game's view gives. */
  readonly context?: Context;
}
