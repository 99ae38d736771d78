// Joins a game's session to its element: streams while it is connected, and a render for each model.

import type { LitElement, TemplateResult } from "lit";
import { asyncScheduler, BehaviorSubject, EMPTY, filter, ignoreElements } from "rxjs";
import { lastValueFrom, merge, Observable, switchMap, take, tap, type Subscription } from "rxjs";
import { attributeName, type Attributes } from "../../core/game/attributes.js";
import { sameFields } from "../../core/game/equality.js";
import type { GameTypes } from "../../core/game/game.js";
import { faultOf } from "../../core/game/problem.js";
import type { EarlierGame } from "../../core/history/requests.js";
import { isManual } from "../../core/session/clock.js";
import { askerOf } from "../../core/session/keeping.js";
import type { Cmd, Msg } from "../../core/session/messages.js";
import {
  initialModel,
  playthroughOf,
  type Declared,
  type Model,
} from "../../core/session/model.js";
import { isPlanning } from "../../core/session/pilot.js";
import { failed } from "../../core/session/step.js";
import { acceptsFromPlayer, update } from "../../core/session/update.js";
import { performer } from "../../effects/commands.js";
import { entropy, freshName } from "../../effects/entropy.js";
import { keeper } from "../../effects/history/keeper.js";
import type { Migration } from "../../effects/history/library.js";
import { placeOf } from "../../effects/history/place.js";
import { outbox } from "../../effects/host-events.js";
import { redefinition } from "../../effects/redefinition.js";
import { run } from "../../effects/runtime.js";
import { sounding } from "../../effects/sounds.js";
import { browserStorage } from "../../effects/storage.js";
import { sessionSubscriptions } from "../../effects/subscriptions.js";
import { contextOf } from "./context.js";
import type { ElementDefinition } from "./definition.js";
import { frame } from "./frame.js";
import { playerInput, viewSubscriptions } from "./input.js";
import type { Kinds } from "./kind.js";
import { runLocal } from "./local.js";
import type { Intent, Props } from "./props.js";
import { redrawing } from "./redrawing.js";
import { reflect } from "./reflecting.js";
import type { Store } from "./store.js";
import { wordingFor } from "./wording.js";

/** What hosting needs of its element. */
export interface Host {
  readonly element: LitElement & { readonly messages?: object };
  attributes(): Attributes;
  renderNow(): void;
}

/** A game's session, running for as long as its element lives. */
export interface Hosted<G extends GameTypes> {
  readonly store: Store<G>;
  /** The model. Attribute changes are batched, so any that are still waiting are sent first. */
  model(): Model<G>;
  history(): Promise<readonly EarlierGame<G["setup"]>[]>;
  render(): TemplateResult;
  /** Reports a render that threw. The view is then left out until the game has moved on. */
  renderFailed(error: unknown): void;
  /** Resolves when the game that is on its way has come, or the element has left the page. */
  settled(): Promise<unknown>;
}

const loadMigration = (): Promise<Migration> => import("../../effects/history/migration.js");

/** The player gets a sentence; a game's author needs the stack. */
const logFault = (error: unknown): void => console.error(error);

/** Whether `updateComplete` has anything to wait for. */
const isBusy = <G extends GameTypes>(model: Model<G>): boolean =>
  model.board.is === "loading" ||
  model.incoming !== undefined ||
  model.ghost.fetching !== undefined ||
  (isManual(model) && isPlanning(model));

/** `styled` is the definition whose styles the element's class has. */
export const host = <G extends GameTypes>(
  kinds$: Kinds<G>,
  styled: ElementDefinition<G>,
  { element, attributes, renderNow }: Host,
): Hosted<G> => {
  const { declared } = kinds$.value;
  const { game } = declared;
  const events = outbox<G>(element, () => element.isConnected && renderNow());
  const place = placeOf(element);
  const [storage, tabStorage] = [
    browserStorage(() => localStorage),
    browserStorage(() => sessionStorage),
  ];
  const history = keeper(
    game,
    {
      storage,
      tabStorage,
      place,
      isOffPage: () => !element.isConnected,
      now: Date.now,
      freshName,
      loadMigration,
    },
    asyncScheduler,
  );
  const perform = performer(history, events.post);
  const init = initialModel(declared, entropy(), freshName());
  const { model$, current, send, connect } = run<Model<G>, Msg<G>, Cmd<G>>(
    { init, update },
    perform,
    logFault,
  );
  const fail = (error: unknown): void => {
    logFault(error);
    send(failed(faultOf(error)));
  };

  /** The view changes when the model takes the rules that it was written for, and no sooner. */
  const definitions = new WeakMap([[declared, kinds$.value.definition]]);
  const definition = (): ElementDefinition<G> => definitions.get(current().declared) ?? styled;
  /**
   * An element that is off the page catches up only when it is next used. Otherwise its class would
   * keep it alive, and one that a framework has thrown away would write over its successor's autosave.
   */
  const redefine = (): void => {
    const kind = kinds$.value;
    if (definitions.has(kind.declared)) return;
    definitions.set(kind.declared, kind.definition);
    send({ type: "redefined", declared: kind.declared });
  };
  connect([redefinition(current, asyncScheduler)]);

  /** Attributes go to the core together, so that their order cannot matter and a game is dealt once. */
  let sent: Attributes | undefined;
  const configure = (): void => {
    const now = attributes();
    if (!sameFields(now, sent)) send({ type: "configure", attributes: (sent = now) });
  };

  const model = (): Model<G> => {
    redefine();
    if (element.isConnected) configure();
    return current();
  };

  const worded = wordingFor(game.name);
  let { messages, say } = worded(definition().messages);
  /** The game whose view has thrown. */
  let undrawable: readonly unknown[] = [];
  const isUndrawable = (): boolean => undrawable.includes(playthroughOf(current()));

  const act = (intent: Intent<G>): void => {
    if (typeof intent === "function") intent();
    else if (acceptsFromPlayer(current(), intent)) send(intent);
  };
  const set = (changes: object): void =>
    Object.entries(changes).forEach(([name, value]) =>
      element.setAttribute(attributeName(name), String(value)),
    );
  const context = (): Props<G>["context"] =>
    contextOf(current(), act, { messages, local: local.current(), send: local.send, set });
  const local = runLocal(definition, model$, context, fail);
  const props = (): Props<G> => ({
    model: current(),
    definition: definition(),
    say,
    act,
    context: isUndrawable() ? undefined : context(),
  });

  const solverOf = ({ game: { solve } }: Declared<G>): ElementDefinition<G>["loadSolver"] =>
    definition().loadSolver ?? (solve && (() => Promise.resolve(solve)));
  const { shown$, beforeRender, afterRender } = redrawing(element, styled);
  const rendered$ = new BehaviorSubject<Props<G> | undefined>(undefined);
  const connection$ = new BehaviorSubject<Subscription | undefined>(undefined);
  /** These start afresh with each definition, once that has been drawn. */
  const connected = (root: ParentNode, { sounds = {} }: ElementDefinition<G>): Observable<never> =>
    new Observable(() =>
      connect([
        ...playerInput(element, root, current, props, local.send),
        ...viewSubscriptions(root, current, props, rendered$, local.send),
        sounding<G>(sounds),
      ]),
    );
  const start = (root: ParentNode): Subscription =>
    connect([
      ...sessionSubscriptions(solverOf, asyncScheduler),
      () => kinds$.pipe(tap(redefine), ignoreElements()),
      () => shown$.pipe(switchMap((shown) => (shown ? connected(root, shown) : EMPTY))),
    ]);

  merge(model$, local.local$).subscribe(() => element.requestUpdate());
  reflect(element, model$, configure);

  let drawn: Props<G> | undefined;
  element.addController({
    hostConnected: () => connection$.next(start(element.renderRoot)),
    hostDisconnected: () => {
      connection$.value?.unsubscribe();
      connection$.next(undefined);
      send({ type: "away" });
    },
    hostUpdate: () => {
      if (beforeRender(definition())) undrawable = [];
      ({ messages, say } = worded(definition().messages, element.messages));
      // Elements that have the same name are numbered in the order of their first updates.
      if (!element.hasUpdated) place();
      configure();
    },
    hostUpdated: () => {
      rendered$.next(drawn);
      afterRender();
    },
  });

  return {
    store: {
      model$,
      send: (msg) => {
        redefine();
        configure();
        // A bot must hear of one event before the next is played, even in a loop that never waits.
        events.flush();
        send(msg);
      },
    },
    model,
    history: () => {
      const asker = askerOf(model());
      send({ type: "keep" });
      return lastValueFrom(history.list(asker));
    },
    render: () => frame((drawn = props())),
    renderFailed: (error) => {
      if (isUndrawable()) throw error;
      undrawable = [playthroughOf(current())];
      fail(error);
    },
    settled: () =>
      new Promise((resolve) =>
        merge(model$, connection$)
          .pipe(
            filter(() => !element.isConnected || !isBusy(current())),
            take(1),
          )
          .subscribe(resolve),
      ),
  };
};
