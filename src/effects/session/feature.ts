// A feature is a small program beside the core. It sees every change, and answers with actions.
// It never imports another feature, reads its model or sends it a message.

import { EMPTY, type Observable } from "rxjs";
import type { EarlierGame, HostEvent } from "../../core/element/host-events.js";
import { faultOf } from "../../core/game/problem.js";
import type {
  Action,
  GameArrival,
  Change,
  FeatureCommand,
  LoadRequest,
} from "../../core/session/actions.js";
import type { Session } from "../../core/session/session.js";
import { failed, type Failed, type Step } from "../../core/session/step.js";
import { run, type Runtime, type Subscriptions } from "../runtime.js";

/** A feature's own model, with the session as the feature last saw it. */
export interface FeatureState<Model> {
  readonly model: Model;
  readonly session: Session;
}

/** What a feature's own streams and views can reach of it. */
export type FeatureStore<Model, Msg> = Runtime<FeatureState<Model>, Msg | Change>;

export interface Feature<Model, Msg extends { readonly type: string }> {
  readonly init: Model;
  update(model: Model, msg: Msg | Change, session: Session): Step<Model, Action | HostEvent>;
  /** The message for a command, by which a button or a method reaches a feature that may not have loaded yet. */
  command?(command: FeatureCommand): Msg | undefined;
  /** These run while the element is on a page. */
  readonly subscriptions?: Subscriptions<FeatureState<Model>, Msg | Failed>;
  /** These run for the element's whole life, so they must listen to nothing but the state. */
  background?(store: FeatureStore<Model, Msg>): Subscriptions<FeatureState<Model>, Msg | Failed>;
  /** Whether `updateComplete` should wait. */
  isBusy?(state: FeatureState<Model>): boolean;

  /** Looks for the game that a query names. Like `source`, it ends with an `open` action if it has one. */
  find?(query: FeatureCommand, store: FeatureStore<Model, Msg>): Observable<Action>;
  /** Looks for a game that the attributes lead to. `found` is what the sources before it have. */
  source?(
    request: LoadRequest,
    store: FeatureStore<Model, Msg>,
    found?: GameArrival,
  ): Observable<Action>;
  /** Answers the element's `history()`. */
  games?(store: FeatureStore<Model, Msg>): Observable<readonly EarlierGame[]>;
}

/** For a feature that needs no model. Its subscriptions give the core's actions directly. */
export const stateless: Pick<Feature<undefined, Action>, "init" | "update"> = {
  init: undefined,
  update: (model, msg) => [model, msg.type === "change" ? [] : [msg]],
};

/** What a feature is given of the core. */
export interface CoreConnection {
  /** The session when the feature was first needed. It is then told of each change since. */
  readonly session: Session;
  send(output: Action | HostEvent): void;
  logFault(error: unknown): void;
}

/** A feature with the types of its model and its messages hidden, so that a list can hold several. */
export interface RunningFeature {
  /** Emits whenever the feature's state has changed. */
  readonly state$: Observable<unknown>;
  receive(input: Change | FeatureCommand): void;
  connect(): { unsubscribe(): void };
  isBusy(): boolean;
  find(query: FeatureCommand): Observable<Action>;
  source(request: LoadRequest, found?: GameArrival): Observable<Action>;
  games(): Observable<readonly EarlierGame[]>;
}

const isChange = (msg: { readonly type: string }): msg is Change => msg.type === "change";
const isFailed = (msg: { readonly type: string }): msg is Failed => msg.type === "failed";

export const runFeature = <Model, Msg extends { readonly type: string }>(
  feature: Feature<Model, Msg>,
  core: CoreConnection,
): readonly [RunningFeature, FeatureStore<Model, Msg>] => {
  const update = (
    state: FeatureState<Model>,
    msg: Msg | Change | Failed,
  ): Step<FeatureState<Model>, Action | HostEvent> => {
    if (isFailed(msg)) return [state, [msg]];
    const session = isChange(msg) ? msg.session : state.session;
    try {
      const [model, outputs] = feature.update(state.model, msg, session);
      return [
        model === state.model && session === state.session ? state : { model, session },
        outputs,
      ];
    } catch (error) {
      // Reporting a fault is itself a change. A fault in handling that one is dropped, or it would loop.
      const isReport = isChange(msg) && msg.action.type === "failed";
      if (!isReport) core.logFault(error);
      return [{ ...state, session }, isReport ? [] : [failed(faultOf(error))]];
    }
  };
  const store = run<FeatureState<Model>, Msg | Change, Action | HostEvent>(
    { init: { model: feature.init, session: core.session }, update },
    (output) => (core.send(output), EMPTY),
    core.logFault,
  );
  store.connect(feature.background?.(store) ?? []);
  const running: RunningFeature = {
    state$: store.model$,
    receive: (input) => {
      const msg = "feature" in input ? feature.command?.(input) : input;
      if (msg) store.send(msg);
    },
    connect: () => store.connect(feature.subscriptions ?? []),
    isBusy: () => feature.isBusy?.(store.current()) ?? false,
    find: (query) => feature.find?.(query, store) ?? EMPTY,
    source: (request, found) => feature.source?.(request, store, found) ?? EMPTY,
    games: () => feature.games?.(store) ?? EMPTY,
  };
  return [running, store];
};
