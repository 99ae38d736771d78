// Loads a feature when it is first needed. Changes and commands are queued for it while it loads.

import { AsyncSubject, defer, of, type Observable, type ObservableInput } from "rxjs";
import { faultOf, type Problem } from "../../core/game/problem.js";
import type { Change, FeatureCommand, LoadRequest } from "../../core/session/actions.js";
import type { Session } from "../../core/session/session.js";
import { failed } from "../../core/session/step.js";
import { CODE_NOT_LOADED_PROBLEM } from "../jobs.js";
import type { CoreConnection, RunningFeature } from "./feature.js";

/** One line of the list of features. A command or a query that names the feature loads it too. */
export interface FeatureEntry<F extends RunningFeature> {
  readonly name: string;
  isNeeded(session: Session): boolean;
  /** Whether the feature may have a game for this request, so that loading must wait for it. */
  isSource?(request: LoadRequest, session: Session): boolean;
  /** Whether the game must come from this feature, so that no other source is tried, even if it has none. */
  isOnlySource?(session: Session): boolean;
  /** The game cannot be played without it, so a failure to fetch it is reported even if nobody asked for it. */
  readonly isEssential?: boolean;
  /** Whether the host's calls would do the wrong thing without the feature, and so must wait for it. */
  holdsCalls?(session: Session): boolean;
  load(): ObservableInput<(core: CoreConnection) => F>;
}

export interface LazyFeature<F extends RunningFeature> {
  readonly entry: FeatureEntry<F>;
  running(): F | undefined;
  isLoading(): boolean;
  receive(input: Change | FeatureCommand): void;
  /** Loads the feature. It gives nothing if the code cannot be fetched, which is reported. */
  require(): Observable<F>;
}

type LoadStatus<F> =
  | { readonly is: "unused" | "failed" }
  | {
      readonly is: "loading";
      readonly inbox: (Change | FeatureCommand)[];
      readonly done$: AsyncSubject<F>;
    }
  | { readonly is: "running"; readonly feature: F };

/**
 * Whether a queued change can be dropped in favour of the next. A bot may play a million events while
 * a feature loads. Each change holds the whole session, so of several in a row only the last is
 * needed, apart from the few actions that features react to by name.
 */
const canDropQueuedChange = (
  last: Change | FeatureCommand | undefined,
  next: Change | FeatureCommand,
): boolean =>
  last !== undefined &&
  "action" in last &&
  "action" in next &&
  !["open", "configure", "declare", "away"].includes(last.action.type);

export const lazyFeature = <F extends RunningFeature>(
  entry: FeatureEntry<F>,
  core: Omit<CoreConnection, "session">,
  lastChange: () => Change,
  /** Called when the feature has started, or with nothing if it could not be loaded. */
  onLoaded: (feature?: F) => void,
): LazyFeature<F> => {
  let status: LoadStatus<F> = { is: "unused" };
  /** A failed load is reported only if something is waiting for it. Par, for one, is just left out. */
  let isAskedFor = false;

  const start = (inbox: (Change | FeatureCommand)[]): void => {
    const { session } = lastChange();
    const done$ = new AsyncSubject<F>();
    const giveUp = (problem?: Problem): void => {
      status = { is: "failed" };
      isAskedFor = false;
      if (problem) core.send(failed(problem));
      onLoaded();
      done$.complete();
    };
    status = { is: "loading", inbox, done$ };
    defer(() => entry.load()).subscribe({
      next: (create) => {
        let feature: F;
        try {
          feature = create({ ...core, session });
          // The feature's answers add to the inbox, and the loop takes those in too.
          for (let input = inbox.shift(); input; input = inbox.shift()) feature.receive(input);
        } catch (error) {
          core.logFault(error);
          giveUp(faultOf(error));
          return;
        }
        status = { is: "running", feature };
        onLoaded(feature);
        done$.next(feature);
        done$.complete();
      },
      error: () => {
        const isMissed =
          isAskedFor || entry.isEssential || entry.holdsCalls?.(lastChange().session);
        giveUp(isMissed ? CODE_NOT_LOADED_PROBLEM : undefined);
      },
    });
  };

  const receive = (input: Change | FeatureCommand): void => {
    isAskedFor ||= "feature" in input;
    if (status.is === "running") status.feature.receive(input);
    else if (status.is === "loading") {
      if (canDropQueuedChange(status.inbox.at(-1), input)) status.inbox.pop();
      status.inbox.push(input);
    } else if ("feature" in input) start([lastChange(), input]);
    else {
      // A load that has failed is tried again when the attributes change, but not at every move.
      const mayStart = status.is === "unused" || input.action.type === "configure";
      if (mayStart && entry.isNeeded(input.session)) start([input]);
    }
  };

  return {
    entry,
    running: () => (status.is === "running" ? status.feature : undefined),
    isLoading: () => status.is === "loading",
    receive,
    require: () =>
      defer(() => {
        isAskedFor = true;
        if (status.is === "unused" || status.is === "failed") start([lastChange()]);
        if (status.is === "running") return of(status.feature);
        return status.is === "loading" ? status.done$ : [];
      }),
  };
};
