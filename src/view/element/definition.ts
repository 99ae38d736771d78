import type { CSSResultGroup, TemplateResult } from "lit";
import type { Observable } from "rxjs";
import type { AttributeCodecs, Attributes } from "../../core/game/attributes.js";
import type { Game, GameTypes } from "../../core/game/game.js";
import type { Cmd, Msg as SharedMsg } from "../../core/program/model.js";
import type { Message, Program } from "../../core/program/step.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import type { Swipe } from "../../effects/pointer.js";
import type { Subscriptions } from "../../effects/runtime.js";
import type { Sounds } from "../../effects/sounds.js";
import type { Actions } from "./actions.js";

/** What a game's view is a function of. */
export interface ViewContext<G extends GameTypes, Messages> {
  readonly snapshot: G["snapshot"];
  readonly state: G["state"];
  readonly setup: G["setup"];
  readonly messages: Messages;
  /** Plays an event on the player's behalf. */
  readonly play: (event: G["event"]) => void;
}

/** What a key or a swipe plays. A function may give `undefined`, which leaves the key to the page. */
export type Input<G extends GameTypes, Messages> =
  G["event"] | ((context: ViewContext<G, Messages>) => G["event"] | undefined);

export interface ElementDefinition<G extends GameTypes, Messages> {
  /** What is on the board. */
  readonly view: (context: ViewContext<G, Messages>) => unknown;
  /** By `KeyboardEvent.key`, in either letter case. */
  readonly keys?: Readonly<Record<string, Input<G, Messages>>>;
  /** The keys that play again and again while they are held down. */
  readonly repeatKeys?: readonly string[];
  readonly swipes?: Readonly<Partial<Record<Swipe, Input<G, Messages>>>>;
  /** Pitches in hertz, by the type of a moment or the status that ends the game. */
  readonly sounds?: Sounds;
  readonly styles?: CSSResultGroup;
}

/** What the markup around a board is a function of. */
export interface Props<Model, Msg, Messages> {
  readonly model: Model;
  readonly say: Messages;
  /** Sends a message on the player's behalf. */
  readonly act: (msg: Msg) => void;
}

/** A game's own program around the shared one, and the markup around its board. */
export interface Extension<
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  Messages,
> {
  readonly program: Program<Model, Msg | SharedMsg<G>, Cmd<G>>;
  readonly settings?: AttributeCodecs;
  /** Settings that the player can change too, as the model has them. */
  reflected?(model: Model): Attributes;
  /** It must always hold the focusable `board` part, even while there is no game to view. */
  layout(
    props: Props<Model, Msg | SharedMsg<G>, Messages>,
    view: unknown,
    context?: ViewContext<G, Messages>,
  ): TemplateResult;
  /** The toolbar, before `controls` is applied. */
  actions(model: Model, say: Messages): Actions<Msg | SharedMsg<G>>;
  /** What a screen reader should hear: always the same number of texts, each spoken when it changes. */
  announce(model: Model, say: Messages): readonly string[];
  keysOn?(model: Model): "keydown" | "keyup";
  /** `rendered$` gives the model that is in the DOM, and before the first render the initial one. */
  subscriptions?(
    root: ParentNode,
    rendered$: Observable<Model>,
  ): Subscriptions<Model, Msg | SharedMsg<G>>;
  /** Whether `updateComplete` should wait, beyond waiting for a game. */
  isBusy?(model: Model): boolean;
}

/** All that an element is made from. */
export interface Blueprint<
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  Messages,
>
  extends ElementDefinition<G, Messages>, Extension<G, Model, Msg, Messages> {
  readonly game: Game<G>;
  readonly messages: Messages;
}
