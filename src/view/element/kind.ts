import type { BehaviorSubject } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import type { Declared } from "../../core/session/model.js";
import type { ElementDefinition } from "./definition.js";

/** @internal Registered, so that an arcade takes an element from another copy of the package too. */
export const KIND: unique symbol = Symbol.for("rewind-arcade.kind");

/** @internal Registered, so that another copy of the package can define an element again. */
export const KINDS: unique symbol = Symbol.for("rewind-arcade.kinds");

/** The latest definition of a tag, and then each later one. */
export type Kinds<G extends GameTypes> = BehaviorSubject<Kind<G>>;

/** What `defineElement` was last given, as an element's class holds it. It is no part of the public interface. */
export interface Kind<G extends GameTypes> {
  readonly declared: Declared<G>;
  readonly definition: ElementDefinition<G>;
}
