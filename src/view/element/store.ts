import type { Observable } from "rxjs";
import type { GameTypes } from "../../core/game/game.js";
import type { Msg } from "../../core/session/messages.js";
import type { Model } from "../../core/session/model.js";

/** @internal Registered, so that a debugger finds the store from another copy of the package too. */
export const STORE: unique symbol = Symbol.for("rewind-arcade.store");

/** The debugger's private way into a game. It is no part of the public interface. */
export interface Store<G extends GameTypes> {
  /** The current model, then each new one. */
  readonly model$: Observable<Model<G>>;

  readonly send: (msg: Msg<G>) => void;
}
