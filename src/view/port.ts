import type { Observable } from "rxjs";
import type { Dealable, Model, Msg } from "../core/program/model.js";

/** A registered symbol, so that a debugger finds the port from another copy of the package too. */
export const PORT: unique symbol = Symbol.for("rewind-arcade.port");

/** The debugger's private way into a game. It is no part of the public interface. */
export interface Port<G extends Dealable> {
  /** The current model, then each new one. */
  readonly model$: Observable<Model<G>>;
  readonly send: (msg: Msg<G>) => void;
}
