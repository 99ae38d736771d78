// The view's side of a feature: the places that it can fill in the element, and what it is given there.

import type { Observable, SchedulerLike, Subscription } from "rxjs";
import type { ElementDeclaration } from "../../core/element/declaration.js";
import type { Action } from "../../core/session/actions.js";
import type { Session } from "../../core/session/session.js";
import type { Failed } from "../../core/session/step.js";
import type { Place } from "../../effects/place.js";
import type { Subscriptions } from "../../effects/runtime.js";
import { runFeature } from "../../effects/session/feature.js";
import type {
  CoreConnection,
  Feature,
  RunningFeature,
  FeatureState,
  FeatureStore,
} from "../../effects/session/feature.js";
import type { FeatureEntry, LazyFeature } from "../../effects/session/lazy-feature.js";
import type { KeyBinding } from "./bindings.js";
import type { Button, OptionalButtons } from "./buttons.js";
import type { ElementDefinition } from "./definition.js";
import type { Context, OpenContext, Props } from "./props.js";

/** The places in the element's frame that a feature can fill. */
export interface FeatureSlots {
  /** For the toolbar and the menu, before and after the core's own. */
  readonly firstButtons?: OptionalButtons;
  readonly buttons?: OptionalButtons;
  /** Takes the place of the main button, and Escape presses it. */
  readonly stop?: Button;
  /** Takes the place of the main button, and Space presses it. With `false` there is none. */
  readonly main?: Button | false;
  /** What the cover says, in place of whom to pass the device to. */
  readonly cover?: string;
  /** The line above the board, in place of the one that names the player. */
  readonly title?: string;
  /** What to call each seat in the line that says whose move it is. */
  readonly seatNames?: readonly string[];
  /** Under the board, after the notice. A `remark` stays when the player moves, as the notice does not. */
  readonly remark?: string;
  readonly noticeButtons?: OptionalButtons;

  /** Above the board: advice in a game of turns, a sign of work in one with a clock, and a line beside either. */
  readonly advice?: unknown;
  readonly working?: string;
  readonly status?: unknown;
  /** On the board, beneath the game's own view. */
  readonly surface?: unknown;
  /** Under the board, until the game ends. */
  readonly panel?: unknown;
  /** Above the toolbar. */
  readonly footer?: unknown;
  /** A modal dialog. While there is one, it has the keys. */
  readonly dialog?: unknown;
  /** For a screen reader. */
  readonly announcement?: string;

  /** For the result: a verdict in place of the game's own, a remark, and the cost that its stars are measured against. */
  readonly verdict?: { readonly text: string; readonly isWin: boolean; readonly reason?: string };
  readonly footnote?: string;
  readonly par?: number;
}

/** What a feature is given for as long as its element lives. */
export interface FeatureServices extends Pick<Props, "setProperties"> {
  readonly scheduler: SchedulerLike;
  /** What tells this element from others in storage, where it has no `storage-key`. */
  readonly place: () => Place;
  /** The last declaration of the element's tag, which the session may not have taken yet. */
  readonly latestDeclaration: () => ElementDeclaration;
}

/** What input and drawing are given, while the element is on a page and has one definition. */
export interface ConnectedElement extends Pick<Props, "definition" | "act" | "attempt"> {
  readonly element: HTMLElement;
  readonly root: ParentNode;
  /** Emits now, if the element has been drawn, and after each render. */
  readonly rendered$: Observable<Props>;
  /** The binding of each key that goes down, before its intent is carried out. */
  readonly pressing$: Observable<KeyBinding>;
  /** The bindings of the keys that are down. */
  readonly pressed$: Observable<readonly KeyBinding[]>;
  readonly board: () => HTMLElement | undefined;
  readonly session: () => Session;
  /** That of the real position, which input goes by. */
  readonly context: () => Context | undefined;
  /** That of what is on the board, which may be a step on the way there. */
  readonly boardContext: () => Context | undefined;
  readonly props: () => Props;
  readonly reportFault: (error: unknown) => void;
}

export interface ElementFeature<Model, Msg extends { readonly type: string }> extends Feature<
  Model,
  Msg
> {
  /** What it adds to the context of the game's own view. */
  context?(state: FeatureState<Model>): Partial<OpenContext>;
  view?(model: Model, props: Props, send: (msg: Msg) => void): FeatureSlots;
  /** Subscriptions that need the element's DOM. They start afresh with each definition. */
  dom?(
    page: ConnectedElement,
    store: FeatureStore<Model, Msg>,
  ): Subscriptions<FeatureState<Model>, Msg | Failed>;
}

export interface RunningElementFeature extends RunningFeature {
  /** `session` may be behind the real one, while the board shows the steps of a move. */
  context(session: Session): Partial<OpenContext>;
  view(props: Props): FeatureSlots;
  connectDom(page: ConnectedElement): Subscription;
}

type StartFeature = (host: FeatureServices, core: CoreConnection) => RunningElementFeature;

/** The default export of a feature's `feature.ts`. */
export const defineFeature =
  <Model = undefined, Msg extends { readonly type: string } = Action>(
    create: (host: FeatureServices) => ElementFeature<Model, Msg>,
  ): StartFeature =>
  (host, core) => {
    const feature = create(host);
    const [running, store] = runFeature(feature, core);
    const { current, send, connect } = store;
    return {
      ...running,
      context: (session) => feature.context?.({ model: current().model, session }) ?? {},
      view: (props) => feature.view?.(current().model, props, send) ?? {},
      connectDom: (page) => connect(feature.dom?.(page, store) ?? []),
    };
  };

/** One line of the list in `features.ts`. */
export interface ElementFeatureEntry extends Omit<
  FeatureEntry<RunningFeature>,
  "isNeeded" | "load"
> {
  /** Without this, the feature is loaded only by a command or a query. */
  isNeeded?(session: Session, definition: ElementDefinition): unknown;
  /** What it shows until it has loaded. */
  view?(props: Props): FeatureSlots;
  load(): Promise<{ readonly default: StartFeature }>;
}

/** Once one element has fetched a feature, the others start it at once. */
const fetchedFeatures = new WeakMap<ElementFeatureEntry, StartFeature>();

export const fetchFeature = async (entry: ElementFeatureEntry): Promise<StartFeature> => {
  const start = (await entry.load()).default;
  fetchedFeatures.set(entry, start);
  return start;
};

/** Gives an entry of the list what it needs to run in one element. */
export const bindFeatureEntry = (
  entry: ElementFeatureEntry,
  host: FeatureServices,
  definition: () => ElementDefinition,
): FeatureEntry<RunningElementFeature> => {
  const bound =
    (start: StartFeature) =>
    (core: CoreConnection): RunningElementFeature =>
      start(host, core);
  return {
    ...entry,
    isNeeded: (session) => Boolean(entry.isNeeded?.(session, definition())),
    load: () => {
      const start = fetchedFeatures.get(entry);
      return start ? [bound(start)] : fetchFeature(entry).then(bound);
    },
  };
};

/** What all the features show. Their buttons are joined, and of anything else the last one given is used. */
export const mergeFeatureSlots = (
  entries: readonly ElementFeatureEntry[],
  features: readonly LazyFeature<RunningElementFeature>[],
  props: Props,
): FeatureSlots => {
  const all = entries.map(
    (entry, index) =>
      props.attempt(() => (features[index]?.running() ?? entry).view?.(props)) ?? {},
  );
  return {
    ...all.reduce((merged, slots) => ({ ...merged, ...slots }), {}),
    firstButtons: all.flatMap((slots) => slots.firstButtons ?? []),
    buttons: all.flatMap((slots) => slots.buttons ?? []),
    noticeButtons: all.flatMap((slots) => slots.noticeButtons ?? []),
  };
};
