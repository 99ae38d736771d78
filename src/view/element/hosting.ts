import { getOrElse, tryCatch } from "fp-ts/Option";
import type { LitElement, TemplateResult } from "lit";
import { asyncScheduler, BehaviorSubject, distinctUntilChanged, filter } from "rxjs";
import { map, merge, skip, take, type Subscription } from "rxjs";
import type { Attributes } from "../../core/game/attributes.js";
import { sameFields } from "../../core/game/equality.js";
import type { GameTypes } from "../../core/game/game.js";
import { faultOf } from "../../core/game/problem.js";
import { statusOf } from "../../core/log/playthrough.js";
import * as Shared from "../../core/program/model.js";
import { failed, type Message } from "../../core/program/step.js";
import type { Wrapping } from "../../core/program/wrapping.js";
import { performer } from "../../effects/commands.js";
import { entropy } from "../../effects/entropy.js";
import { outbox } from "../../effects/host-events.js";
import { run } from "../../effects/runtime.js";
import { sounding } from "../../effects/sounds.js";
import { defaultStorageKey, slotKey } from "../../effects/storage.js";
import { sharedSubscriptions } from "../../effects/subscriptions.js";
import type { Blueprint, Props } from "./definition.js";
import { frame } from "./frame.js";
import { playerInput } from "./input.js";
import { overridden, type SharedMessages } from "./messages.js";
import type { Store } from "./store.js";

/** What hosting needs of its element. */
export interface Host<Messages> {
  readonly element: LitElement & { readonly messages?: Partial<Messages> };
  attributes(): Attributes;
  renderNow(): void;
}

/** A game's program, running for as long as its element lives. */
export interface Hosted<G extends GameTypes> {
  readonly store: Store<G>;
  /** The model as it will be once it has the element's attributes. Reading it changes nothing. */
  peek(): Shared.Model<G>;
  render(): TemplateResult;
  /** Reports a render that threw. The view is then left out until the game has moved on. */
  renderFailed(error: unknown): void;
  /** Resolves when the game that is on its way has come, or the element has left the page. */
  settled(): Promise<unknown>;
}

/** The settings that the player can change too, as the model has them. */
export const reflectedBy = <G extends GameTypes, Model extends Wrapping<G>>(
  blueprint: { reflected?(model: Model): Attributes },
  model: Model,
): Attributes => ({ sound: model.shared.settings.sound, ...blueprint.reflected?.(model) });

/** The player gets a sentence; a game's author needs the stack. */
const logFault = (error: unknown): void => console.error(error);

/** Joins a game's runtime to its element: streams while it is connected, and a render for each model. */
export const host = <
  G extends GameTypes,
  Model extends Wrapping<G>,
  Msg extends Message,
  M extends SharedMessages,
>(
  blueprint: Blueprint<G, Model, Msg, M>,
  { element, attributes, renderNow }: Host<M>,
): Hosted<G> => {
  const { game, program, sounds } = blueprint;
  const events = outbox<G>(element, () => element.isConnected && renderNow());
  let defaultKey: (() => string) | undefined;
  const ownKey = (): string => (defaultKey ?? defaultStorageKey(element))();
  const perform = performer(game, {
    storage: () => localStorage,
    tabStorage: () => sessionStorage,
    defaultStorageKey: ownKey,
    emit: events.post,
    dropPostponed: () => runtime.dropPostponed(),
  });
  const runtime = run<Model, Msg | Shared.Msg<G>, Shared.Cmd<G>>(program, perform, logFault);
  const { model$, current, send } = runtime;
  const rendered$ = new BehaviorSubject(program.init);
  const connection$ = new BehaviorSubject<Subscription | undefined>(undefined);
  const shared$ = model$.pipe(
    map(({ shared }) => shared),
    distinctUntilChanged(),
  );

  /** Attributes go to the core together, so that their order cannot matter and a game is dealt once. */
  let sent: Attributes | undefined;
  const configure = (): void => {
    const now = attributes();
    if (!sameFields(now, sent)) send({ type: "configure", attributes: (sent = now) });
  };

  /** The reducers are pure, so they can be asked ahead of time. Of commands, only a read is followed. */
  const foresee = (model: Model, msg: Shared.Msg<G>): Model => {
    const [next, commands] = program.update(model, msg);
    let foreseen = next;
    const read = commands.find(({ type }) => type === "readSlot");
    if (read) perform(read).subscribe((answer) => (foreseen = foresee(next, answer)));
    return foreseen;
  };

  let say = blueprint.messages;
  const props = (): Props<Model, Msg | Shared.Msg<G>, M> => ({
    model: current(),
    say,
    act: (msg) => Shared.accepts(current().shared, msg) && send(msg),
  });

  const connect = (root: ParentNode): Subscription =>
    runtime.connect([
      ...sharedSubscriptions(game, asyncScheduler),
      ...playerInput(blueprint, element, root, props, rendered$),
      ...(sounds ? [sounding<G>(sounds)] : []),
      ...(blueprint.subscriptions?.(root, rendered$) ?? []),
    ]);

  const isSettled = (): boolean =>
    !element.isConnected ||
    !(Shared.pendingSource(current().shared) ?? blueprint.isBusy?.(current()));

  let undrawable: readonly unknown[] = [];
  const isUndrawable = (): boolean => undrawable.includes(current().shared.playthrough);

  send({ type: "seeded", seed: entropy() });
  model$.subscribe(() => element.requestUpdate());
  shared$
    .pipe(
      map(({ playthrough }) => playthrough && statusOf(playthrough)),
      distinctUntilChanged(),
    )
    .subscribe((status) => status && element.setAttribute("status", status));
  model$
    .pipe(
      map((model) => reflectedBy(blueprint, model)),
      distinctUntilChanged(sameFields),
      skip(1),
    )
    .subscribe((settings) => {
      Object.assign(element, settings);
      configure();
    });
  element.addController({
    hostConnected: () => connection$.next(connect(element.renderRoot)),
    hostDisconnected: () => {
      connection$.value?.unsubscribe();
      connection$.next(undefined);
      send({ type: "away" });
    },
    hostUpdate: () => {
      const messages = overridden(blueprint.messages, element.messages);
      // Views remember what they drew for as long as this is the same object.
      if (!sameFields(say, messages)) say = messages;
      defaultKey ??= defaultStorageKey(element);
      configure();
    },
    hostUpdated: () => rendered$.next(current()),
  });

  return {
    store: {
      model$: shared$,
      keyOf: (slot) => slotKey(game.name, slot, current().shared.settings.storageKey ?? ownKey()),
      send: (msg) => {
        configure();
        // A bot must hear of one event before the next is played, even in a loop that never waits.
        events.flush();
        send(msg);
        // Off the page, nothing runs in slices.
        if (!element.isConnected && current().shared.saving.draft) send({ type: "flush" });
      },
    },
    peek: () => {
      const now = attributes();
      if (!element.isConnected || sameFields(now, sent)) return current().shared;
      // A fault is reported when the attributes are sent in earnest.
      const foreseen = tryCatch(() => foresee(current(), { type: "configure", attributes: now }));
      return getOrElse(current)(foreseen).shared;
    },
    render: () => frame(blueprint, props(), !isUndrawable()),
    renderFailed: (error) => {
      if (isUndrawable()) throw error;
      logFault(error);
      undrawable = [current().shared.playthrough];
      send(failed(faultOf(error)));
    },
    settled: () =>
      new Promise((resolve) =>
        merge(model$, connection$).pipe(filter(isSettled), take(1)).subscribe(resolve),
      ),
  };
};
