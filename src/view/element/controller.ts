// Joins a game's session to its element: attributes and calls go in, and each change is rendered.

import type { LitElement, TemplateResult } from "lit";
import { asyncScheduler, BehaviorSubject, distinctUntilChanged, EMPTY, filter } from "rxjs";
import {
  firstValueFrom,
  map,
  merge,
  mergeMap,
  Observable,
  startWith,
  Subject,
  switchMap,
} from "rxjs";
import type { Subscription } from "rxjs";
import type { ElementDeclaration } from "../../core/element/declaration.js";
import type { EarlierGame } from "../../core/element/host-events.js";
import { controlsProblem } from "../../core/element/settings.js";
import { attributeName, type Attributes } from "../../core/game/attributes.js";
import { sameFields } from "../../core/game/equality.js";
import type { Game, GameTypes } from "../../core/game/game.js";
import type { Recording } from "../../core/log/recording.js";
import { statusOf } from "../../core/log/tree.js";
import type { Action, FeatureCommand } from "../../core/session/actions.js";
import { acceptsPlayersMove } from "../../core/session/seats.js";
import {
  asShown,
  rulesOf,
  treeOf,
  type Session,
  type ShownStep,
} from "../../core/session/session.js";
import { createEventOutbox } from "../../effects/host-events.js";
import { createPlaceGetter } from "../../effects/place.js";
import { createController, type Port } from "../../effects/session/controller.js";
import { FEATURES } from "../features.js";
import type { KeyBinding } from "./bindings.js";
import { viewContextOf } from "./context.js";
import type { ElementDefinition } from "./definition.js";
import {
  bindFeatureEntry,
  mergeFeatureSlots,
  type FeatureServices,
  type ConnectedElement,
  type FeatureSlots,
} from "./feature.js";
import { findBoardElement } from "./focus.js";
import { frameView } from "./frame.js";
import { guardDefinition, type GuardedDefinition } from "./guard.js";
import { inputSubscriptions } from "./input.js";
import type { TagDefinition, TagDefinitionSubject } from "./kind.js";
import { runLocalState } from "./local.js";
import type { Context, Intent, Props } from "./props.js";
import { recordingForHost } from "./recording.js";
import { createDefinitionSwap } from "./redefinition.js";

/** What the controller needs of its element. */
export interface ControlledElement {
  readonly element: LitElement & { readonly messages?: object };
  attributes(): Attributes;
  renderNow(): void;
}

/** A game's session, running for as long as its element lives. */
export interface ElementController<G extends GameTypes> {
  readonly port: Port;
  /** Attribute changes are batched, so any that are still waiting are sent before this answers. */
  session(): Session;
  snapshot(): G["snapshot"] | undefined;
  recording(): Recording<G> | undefined;
  history(): Promise<readonly EarlierGame<G["setup"]>[]>;
  /** Carries out a host's call, after any that are waiting. */
  call(input: Action | FeatureCommand): void;
  render(): TemplateResult;
  /**
   * Runs Lit's update, which calls on the author's code through directives such as `repeat`. If that
   * throws, it is reported, and the game's view is left out until the game has moved on.
   */
  guardUpdate(update: () => void): void;
  /** Resolves when nothing is on its way. */
  idle(): Promise<void>;
  idleOrOffPage(): Promise<void>;
}

/** `styled` is the definition whose styles the element's class has. */
export const createElementController = (
  kinds$: TagDefinitionSubject,
  styled: ElementDefinition,
  { element, attributes, renderNow }: ControlledElement,
): ElementController<GameTypes> => {
  const events = createEventOutbox(element, () => element.isConnected && renderNow());

  const withMath: Game["withMath"] = (work) => rulesOf(current()).withMath(work);

  // The view changes when the session takes the declaration that it was written for, and no sooner.
  const guards = new WeakMap<ElementDeclaration, GuardedDefinition>();
  const addKind = ({ declaration, definition }: TagDefinition): GuardedDefinition => {
    const guarded = guardDefinition(definition, declaration.game.name, withMath, (action) =>
      controller.send(action),
    );
    guards.set(declaration, guarded);
    return guarded;
  };
  const firstGuard = addKind(kinds$.value);
  const guarded = (): GuardedDefinition => guards.get(current().declaration) ?? firstGuard;
  const definition = (): ElementDefinition => guarded().definition;

  const setProperties = (properties: Attributes): void => {
    Object.assign(element, properties);
    configure();
  };
  const host: FeatureServices = {
    scheduler: asyncScheduler,
    place: createPlaceGetter(element),
    latestDeclaration: () => kinds$.value.declaration,
    setProperties,
  };
  const controller = createController({
    declaration: kinds$.value.declaration,
    entries: FEATURES.map((entry) => bindFeatureEntry(entry, host, definition)),
    scheduler: asyncScheduler,
    emit: (event) => guarded().attempt(() => events.post(event)),
    logFault: (error) => console.error(error),
  });
  const { changes$, updated$, features } = controller;
  const { current } = controller.core;

  /**
   * An element that is off the page catches up only when it is next used. Otherwise its class would
   * keep it alive, and one that a framework has thrown away would write over its successor's autosave.
   */
  const redefine = (): void => {
    if (guards.has(kinds$.value.declaration)) return;
    addKind(kinds$.value);
    controller.perform({ feature: "live-rules", name: "redefine" });
  };

  /** Attributes go to the core together, so that their order cannot matter and a game is dealt once. */
  let sent: Attributes | undefined;
  const configure = (): void => {
    const [before, now] = [sent, attributes()];
    if (sameFields(now, before)) return;
    // A host who gets the wrong buttons looks in the console, and may listen for no event.
    const problem = now.controls !== before?.controls && controlsProblem(now.controls);
    if (problem) console.warn(problem.message);
    controller.send({ type: "configure", attributes: (sent = now) });
  };

  const session = (): Session => {
    redefine();
    if (element.isConnected) configure();
    controller.flush();
    return current();
  };
  const beforeCall = (): void => {
    redefine();
    configure();
    // A bot must hear of one event before the next is played, even in a loop that never waits.
    events.flush();
  };

  const act = (intent: Intent): void => {
    // In a game with hidden hands, "uncover" shows the board to the person whose turn it is. It plays no
    // move, so `readonly` allows it. Otherwise the board of a read-only game would stay hidden.
    const isUncover = "type" in intent && intent.type === "uncover";
    if (typeof intent === "function") guarded().attempt(intent);
    else if (!current().settings.readonly || isUncover) controller.perform(intent);
  };
  const set = (changes: object): void =>
    Object.entries(changes).forEach(([name, value]) =>
      element.setAttribute(attributeName(name), String(value)),
    );
  /** The game for which Lit could not draw what the view gave. */
  let undrawable: readonly unknown[] = [];
  const context = (shown = current(), step?: ShownStep): Context | undefined => {
    const { attempt, text } = guarded();
    if (undrawable.includes(treeOf(current()))) return undefined;
    const view = {
      messages: text(element.messages).messages,
      local: local.current(),
      send: local.send,
      set,
    };
    const additions = features.map(({ running }) => attempt(() => running()?.context(shown)) ?? {});
    return attempt(() => {
      // A move is played on the real position, however far behind it the board is.
      const real = { canPlay: acceptsPlayersMove(current()) };
      return viewContextOf(shown, act, view, [real, ...additions], step);
    });
  };
  const boardContext = (): Context | undefined => context(asShown(current()), current().step);
  const local = runLocalState(definition, changes$, context, (error) =>
    guarded().reportFault(error),
  );
  const props = (shown = current()): Props => {
    const { attempt, text } = guarded();
    return {
      ...text(element.messages),
      session: shown,
      definition: definition(),
      act,
      attempt,
      setProperties,
      context: context(shown),
    };
  };
  const slots = (shown: Props): FeatureSlots => mergeFeatureSlots(FEATURES, features, shown);

  const { shown$, beforeRender, afterRender } = createDefinitionSwap(element, styled, definition());
  const rendered$ = new BehaviorSubject<Props | undefined>(undefined);
  /** Input and drawing start afresh with each definition. */
  const onPage = (shown: ElementDefinition): Observable<never> => {
    const pressed$ = new BehaviorSubject<readonly KeyBinding[]>([]);
    const pressing$ = new Subject<KeyBinding>();
    const { attempt, reportFault } = guarded();
    const root = element.renderRoot;
    const page: ConnectedElement = {
      element,
      root,
      definition: shown,
      act,
      attempt,
      reportFault,
      pressing$,
      pressed$,
      context,
      boardContext,
      props,
      rendered$: rendered$.pipe(filter((drawn): drawn is Props => drawn?.definition === shown)),
      board: () => findBoardElement(root),
      session: current,
    };
    const outlets = {
      slotsOf: slots,
      pressing: pressing$,
      pressed: pressed$,
      sendLocal: local.send,
    };
    return merge(
      new Observable<never>(() => controller.core.connect(inputSubscriptions(page, outlets))),
      controller.started$.pipe(
        mergeMap((feature) => new Observable<never>(() => feature.connectDom(page))),
      ),
    );
  };

  merge(updated$, local.local$).subscribe(() => element.requestUpdate());
  changes$
    .pipe(
      map(({ session: now }) => treeOf(now)),
      map((tree) => tree && guarded().attempt(() => statusOf(tree))),
      distinctUntilChanged(),
    )
    .subscribe((status) => status && element.setAttribute("status", status));

  const connection$ = new BehaviorSubject<Subscription | undefined>(undefined);
  let drawn: Props | undefined;
  element.addController({
    hostConnected: () =>
      connection$.next(
        merge(
          controller.connection$,
          kinds$.pipe(map(redefine)),
          shown$.pipe(switchMap((shown) => (shown ? onPage(shown) : EMPTY))),
        ).subscribe(),
      ),
    hostDisconnected: () => {
      connection$.value?.unsubscribe();
      connection$.next(undefined);
      controller.send({ type: "away" });
    },
    hostUpdate: () => {
      if (beforeRender(definition())) undrawable = [];
      // Elements that have the same name are numbered in the order of their first updates.
      if (!element.hasUpdated) host.place();
      configure();
    },
    hostUpdated: () => {
      rendered$.next(drawn);
      afterRender();
    },
  });

  const until = (isDone: () => boolean): Promise<void> =>
    firstValueFrom(
      merge(updated$, connection$).pipe(
        startWith(undefined),
        // One change may lead to another at once, so this looks only when they have all been made.
        mergeMap(() => Promise.resolve()),
        filter(isDone),
      ),
    );
  const idle = (): Promise<void> => until(() => !controller.isBusy());

  return {
    port: { changes$, send: (action) => (beforeCall(), controller.send(action)) },
    call: (call) => (beforeCall(), controller.call(call)),
    session,
    snapshot: () => {
      const tree = treeOf(session());
      return tree && structuredClone(tree.timeline.game.snapshot(tree.state));
    },
    recording: () => {
      const now = session();
      const tree = treeOf(now);
      if (!tree || tree.timeline.game.isSeatsView) return undefined;
      return recordingForHost(tree, now.settings.player);
    },
    history: async () => {
      beforeCall();
      await idle();
      return firstValueFrom(controller.games(), { defaultValue: [] });
    },
    render: () => {
      const shown = props(asShown(current()));
      drawn = shown.session.step ? { ...shown, context: boardContext() } : shown;
      return frameView(shown, slots(shown), drawn);
    },
    guardUpdate: (update) => {
      if (!guarded().attempt(() => (update(), true))) undrawable = [treeOf(current())];
    },
    idle,
    idleOrOffPage: () => until(() => !element.isConnected || !controller.isBusy()),
  };
};
