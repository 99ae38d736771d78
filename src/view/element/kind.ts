import type { GameTypes } from "../../core/game/game.js";
import type { Declared } from "../../core/session/model.js";
import type { ElementDefinition } from "./definition.js";

/** @internal Registered, so that an arcade takes an element from another copy of the package too. */
export const KIND: unique symbol = Symbol.for("rewind-arcade.kind");

/** What `defineElement` was given, as an element's class holds it. It is no part of the public interface. */
export interface Kind<G extends GameTypes> {
  readonly declared: Declared<G>;
  readonly definition: ElementDefinition<G>;
}
