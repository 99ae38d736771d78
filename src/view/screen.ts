import type { TemplateResult } from "lit";
import type { Observable } from "rxjs";
import type { Game } from "../core/game.js";
import type { Wrapping } from "../core/program.js";
import type { Cmd, Dealable, Msg as SharedMsg } from "../core/program/model.js";
import type { Program } from "../core/step.js";
import type { Binding } from "../effects/keyboard.js";
import type { Action } from "./actions.js";

/** What a view is a function of. */
export interface Scene<Model, Msg, Messages> {
  readonly model: Model;
  readonly say: Messages;
  /** Sends a message on the player's behalf. */
  readonly act: (msg: Msg) => void;
}

/** All that one game gives to the element that hosts it. */
export interface Screen<G extends Dealable, Model extends Wrapping<G>, Msg, Messages> {
  readonly game: Game<G>;
  readonly program: Program<Model, Msg | SharedMsg<G>, Cmd<G>>;
  readonly messages: Messages;
  /** The toolbar, before `controls` is applied. */
  actions(model: Model, say: Messages): readonly Action<Msg | SharedMsg<G>>[];
  /** The keys that play the game itself, and so have no entry in the toolbar. */
  playKey(model: Model, key: string): Binding<Msg> | undefined;
  /** It must always hold the focusable `.board`, even while there is no game yet. */
  render(scene: Scene<Model, Msg, Messages>): TemplateResult;
  /** Below the toolbar, where something that comes late cannot push a button from under a finger. */
  footer?(scene: Scene<Model, Msg, Messages>): unknown;
  /** What a screen reader should hear: always the same number of texts, each spoken when it changes. */
  announce(model: Model, say: Messages): readonly string[];
  /** `rendered$` gives the model that is in the DOM, and before the first render the initial one. */
  subscriptions(sources: {
    readonly model$: Observable<Model>;
    readonly rendered$: Observable<Model>;
    readonly root: ParentNode;
  }): Observable<Msg>;
  /** Whether `updateComplete` should wait, beyond waiting for a game. */
  isBusy?(model: Model): boolean;
}
