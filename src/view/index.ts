import type { ColourMe } from "../core/games/colour-me/game.js";
import type { SnakePit } from "../core/games/snake-pit/game.js";
import type { GameEventMap } from "../effects/host-events.js";

export { ColourMeElement, type ColourMeMessages } from "./games/colour-me/element.js";
export { SnakePitElement, type SnakePitMessages } from "./games/snake-pit/element.js";

/**
 * The events of `<colour-me>`, by name.
 * @example
 * const onOver = ({ detail }: ColourMeEventMap["game-over"]) => console.log(detail.snapshot);
 */
export type ColourMeEventMap = GameEventMap<ColourMe>;
/**
 * The events of `<snake-pit>`, by name.
 * @example
 * const onOver = ({ detail }: SnakePitEventMap["game-over"]) => console.log(detail.snapshot.score);
 */
export type SnakePitEventMap = GameEventMap<SnakePit>;

type EitherGame<Name extends keyof ColourMeEventMap> =
  ColourMeEventMap[Name] | SnakePitEventMap[Name];

declare global {
  // The events bubble, so any ancestor may hear them from either game.
  interface GlobalEventHandlersEventMap {
    "game-change": EitherGame<"game-change">;
    "game-over": EitherGame<"game-over">;
    "game-moment": EitherGame<"game-moment">;
    "game-error": EitherGame<"game-error">;
  }
}
