// Runs one element's session: the core, its timers and its loading, and the features around it.

import { BehaviorSubject, concatMap, defer, EMPTY, exhaustMap, filter } from "rxjs";
import { merge, Observable, startWith, Subject, type SchedulerLike } from "rxjs";
import type { ElementDeclaration } from "../../core/element/declaration.js";
import type { EarlierGame, HostEvent } from "../../core/element/host-events.js";
import { TICK } from "../../core/game/game.js";
import { faultOf } from "../../core/game/problem.js";
import { clockCommandAction } from "../../core/session/actions.js";
import type { Action, Change, FeatureCommand, LoadRequest } from "../../core/session/actions.js";
import { beatIntervalMs, tickMsWhileRunning } from "../../core/session/clock.js";
import { isAwaitingPlan } from "../../core/session/plan.js";
import { FaultInPlay } from "../../core/session/play.js";
import { newSession, planOf, pendingLoadOf, type Session } from "../../core/session/session.js";
import { update } from "../../core/session/update.js";
import { clock } from "../clock.js";
import { run, type Runtime } from "../runtime.js";
import { whileWanted } from "../while-wanted.js";
import type { RunningFeature } from "./feature.js";
import { lazyFeature, type FeatureEntry, type LazyFeature } from "./lazy-feature.js";
import {
  dealSource,
  recordingPropertySource,
  trySourcesInOrder,
  srcAttributeSource,
  type GameSource,
} from "./sources.js";

/** How a debugger or an arcade follows a game and acts on it. It is no part of the public interface. */
export interface Port {
  /** The last change, and then each new one. */
  readonly changes$: Observable<Change>;
  readonly send: (action: Action) => void;
}

export interface Controller<F extends RunningFeature> extends Port {
  readonly core: Runtime<Session, Action>;
  readonly features: readonly LazyFeature<F>[];
  /** Each feature that is running, and then each one as it starts. */
  readonly started$: Observable<F>;
  /** Emits whenever the session, a feature or the queue of calls has changed. */
  readonly updated$: Observable<unknown>;
  /** Does something at once, for the player. */
  readonly perform: (input: Action | FeatureCommand) => void;
  /** Does something for the host: at once if it can be, and otherwise in its turn. */
  readonly call: (input: Action | FeatureCommand) => void;
  /** Carries out any calls that no longer have to wait. */
  readonly flush: () => void;
  readonly isBusy: () => boolean;
  /** Answers the element's `history()`. */
  readonly games: () => Observable<readonly EarlierGame[]>;
  /** Runs the timers and the features' subscriptions, for as long as it is subscribed to. */
  readonly connection$: Observable<never>;
}

export interface ControllerOptions<F extends RunningFeature> {
  readonly declaration: ElementDeclaration;
  readonly entries: readonly FeatureEntry<F>[];
  readonly scheduler: SchedulerLike;
  readonly emit: (event: HostEvent) => void;
  readonly logFault: (error: unknown) => void;
}

/** The time between ticks, while there should be any. */
export const tickMs = (session: Session): number | undefined =>
  isAwaitingPlan(session) ? undefined : tickMsWhileRunning(session);

const opensAnotherGame = (action: Action): boolean =>
  action.type === "open" || (action.type === "load" && !action.request.query);

export const createController = <F extends RunningFeature>(
  options: ControllerOptions<F>,
): Controller<F> => {
  const { declaration, entries, scheduler, emit, logFault } = options;
  const init = newSession(declaration);
  const changes$ = new BehaviorSubject(update(init, { type: "open" }));
  const loaded$ = new Subject<F | undefined>();
  const updated$ = new Subject<unknown>();

  // The core's only command is the change itself. An action that is sent in answer to it waits in
  // the runtime's queue, so everyone sees the changes in the same order.
  const core: Runtime<Session, Action> = run<Session, Action, Change>(
    {
      init,
      update: (session, action) => {
        try {
          const change = update(session, action);
          return [change.session, [change]];
        } catch (error) {
          // The runtime reports any other fault itself.
          if (!(error instanceof FaultInPlay)) throw error;
          logFault(error.cause);
          core.send({
            type: "failed",
            problem: faultOf(error.cause),
            failedPlay: error.failedPlay,
          });
          return [session, []];
        }
      },
    },
    (change) => {
      last = change;
      change.events.forEach(emit);
      for (const feature of features) feature.receive(change);
      changes$.next(change);
      return EMPTY;
    },
    logFault,
  );
  let last = changes$.value;

  /** The host's calls that are waiting for a game to load, for the ticks before them, or for a feature. */
  const calls = new Set<{ readonly input: Action | FeatureCommand }>();

  const hostQueries = new WeakSet<FeatureCommand>();

  const send = (action: Action): void => {
    // Calls that are waiting were meant for the game that was on its way, and not for this one.
    if (action.type === "load" || action.type === "open") calls.clear();
    core.send(action);
  };

  const features = entries.map((entry) =>
    lazyFeature(
      entry,
      { send: (output) => ("type" in output ? send(output) : emit(output)), logFault },
      () => last,
      (feature) => loaded$.next(feature),
    ),
  );
  const named = ({ feature }: Pick<FeatureCommand, "feature">): LazyFeature<F> | undefined =>
    features.find(({ entry }) => entry.name === feature);

  const mustWait = (): boolean => {
    const session = core.current();
    return (
      session.board.is === "loading" ||
      planOf(session)?.waitingTicks !== undefined ||
      features.some(({ entry, isLoading }) => isLoading() && entry.holdsCalls?.(session))
    );
  };

  const flush = (): void => {
    if (calls.size === 0 || mustWait()) return;
    for (const call of calls) {
      if (mustWait()) break;
      calls.delete(call);
      if ("type" in call.input) core.send(call.input);
      else named(call.input)?.receive(call.input);
    }
    updated$.next(undefined);
  };

  const sourcesFor = (request: LoadRequest): readonly GameSource[] => {
    const session = core.current();
    const sourceOf =
      (lazy: LazyFeature<F>): GameSource =>
      (found) =>
        found && !found.mayResume
          ? EMPTY
          : lazy.require().pipe(concatMap((each) => each.source(request, found)));
    const only = features.find(({ entry }) => entry.isOnlySource?.(session));
    if (only) return [sourceOf(only)];
    const { query } = request;
    const asked = query && named(query);
    return [
      () => (asked ? asked.require().pipe(concatMap((each) => each.find(query))) : EMPTY),
      recordingPropertySource(request, session),
      srcAttributeSource(request, session, scheduler),
      ...features.filter(({ entry }) => entry.isSource?.(request, session)).map(sourceOf),
      dealSource(request, session, scheduler),
    ];
  };

  changes$
    .pipe(
      whileWanted(
        ({ session }) => pendingLoadOf(session),
        (request) => defer(() => trySourcesInOrder(sourcesFor(request))),
      ),
    )
    .subscribe(core.send);

  const started$ = defer(() =>
    loaded$.pipe(startWith(...features.map(({ running }) => running()))),
  ).pipe(filter((feature) => feature !== undefined));
  merge(core.model$, loaded$).subscribe((value) => updated$.next(value));
  started$.subscribe(({ state$ }) => state$.subscribe((state) => updated$.next(state)));
  // Waiting calls go on only once the features have answered the change that released them.
  updated$
    .pipe(
      filter(() => calls.size > 0 && !mustWait()),
      exhaustMap(() => Promise.resolve()),
    )
    .subscribe(flush);

  return {
    core,
    features,
    started$,
    updated$,
    changes$,
    send,
    flush,
    perform: (input) => ("type" in input ? send(input) : named(input)?.receive(input)),
    call: (input) => {
      if ("type" in input) {
        // Another game cancels a fetch, a file or a deal, but it takes its turn after the host's own query.
        const pending = pendingLoadOf(core.current())?.query;
        if (opensAnotherGame(input) && !(pending && hostQueries.has(pending))) return send(input);
        if (input.type === "load" && input.request.query) hostQueries.add(input.request.query);
      }
      calls.add({ input });
      flush();
    },
    games: () =>
      named({ feature: "history" })
        ?.require()
        .pipe(concatMap((feature) => feature.games())) ?? EMPTY,
    isBusy: () =>
      mustWait() ||
      calls.size > 0 ||
      features.some(({ isLoading, running }) => isLoading() || running()?.isBusy()),
    connection$: new Observable((subscriber) => {
      subscriber.add(
        core.connect([
          clock(tickMs, { type: "play", event: TICK, by: "clock" }, scheduler),
          clock(beatIntervalMs, clockCommandAction("beat"), scheduler),
        ]),
      );
      subscriber.add(started$.subscribe((feature) => subscriber.add(feature.connect())));
    }),
  };
};
