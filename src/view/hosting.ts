import type { LitElement, TemplateResult } from "lit";
import { BehaviorSubject, distinctUntilChanged, filter, firstValueFrom, map, merge } from "rxjs";
import { of, switchMap, type Observable, type Subscription } from "rxjs";
import type { Wrapping } from "../core/program.js";
import { statusOf } from "../core/program/line.js";
import type { Cmd, Dealable, Model as Shared, Msg as SharedMsg } from "../core/program/model.js";
import type { Given } from "../core/program/settings.js";
import { performer } from "../effects/commands.js";
import { drawSeed } from "../effects/entropy.js";
import { hydrated } from "../effects/hydration.js";
import { run, sameFields } from "../effects/runtime.js";
import { defaultStorageKey } from "../effects/storage.js";
import { frame } from "./frame.js";
import { overridden, type SharedMessages } from "./messages.js";
import { outbox } from "./news.js";
import type { Port } from "./port.js";
import type { Screen } from "./screen.js";
import { sharedSources, takesInput } from "./sources.js";

/** A game's program, running for as long as its element lives. */
export interface Hosted<G extends Dealable, Model, Messages> {
  readonly model$: Observable<Model>;
  readonly port: Port<G>;
  /** The model, once it has caught up with the element's attributes. */
  current(): Shared<G>;
  render(overrides: Partial<Messages> | undefined): TemplateResult;
  /** Resolves when the game that is on its way has come, or the element has left the page. */
  settled(): Promise<unknown>;
}

const reflectStatus = <G extends Dealable>(
  element: Element,
  model$: Observable<Shared<G>>,
): void => {
  model$
    .pipe(
      map(({ line }) => line && statusOf(line)),
      filter((status) => status !== undefined),
      distinctUntilChanged(),
      switchMap((status) =>
        (element.hasAttribute("status") ? of(0) : hydrated(element)).pipe(map(() => status)),
      ),
    )
    .subscribe((status) => element.setAttribute("status", status));
};

/** Joins a game's runtime to its element: sources while it is connected, and a render for each model. */
export const host = <G extends Dealable, Model extends Wrapping<G>, Msg, M extends SharedMessages>(
  element: LitElement,
  screen: Screen<G, Model, Msg, M>,
  attributes: () => Given,
  renderNow: () => void,
): Hosted<G, Model, M> => {
  const news = outbox<G>(element, () => element.isConnected && renderNow());
  let defaultKey: (() => string) | undefined;
  const { model$, current, send, connect } = run<Model, Msg | SharedMsg<G>, Cmd<G>>(
    screen.program,
    performer(screen.game, {
      drawSeed,
      storage: () => localStorage,
      defaultStorageKey: () => (defaultKey ?? defaultStorageKey(element))(),
      tell: news.post,
    }),
  );
  const rendered$ = new BehaviorSubject(screen.program.init);
  const connection$ = new BehaviorSubject<Subscription | undefined>(undefined);
  const shared$ = model$.pipe(
    map(({ shared }) => shared),
    distinctUntilChanged(),
  );

  /** Attributes go to the core together, so that their order cannot matter and a game is dealt once. */
  const configure = (): void => {
    const given = attributes();
    if (!sameFields(given, current().shared.given)) send({ type: "configure", given });
  };

  const request = (msg: SharedMsg<G>): void => {
    configure();
    // A bot must hear of one event before the next is played, even in a loop that never waits.
    news.flush();
    send(msg);
  };

  const sources = (root: ParentNode): Observable<Msg | SharedMsg<G>> =>
    merge(
      sharedSources(screen, element, root, model$, current),
      screen.subscriptions({ model$, rendered$, root }),
    );

  const isSettled = (): boolean =>
    !element.isConnected || (!current().shared.pending && !screen.isBusy?.(current()));

  model$.subscribe(() => element.requestUpdate());
  reflectStatus(element, shared$);
  element.addController({
    hostConnected: () => connection$.next(connect(() => sources(element.renderRoot))),
    hostDisconnected: () => {
      connection$.value?.unsubscribe();
      connection$.next(undefined);
      send({ type: "away" });
    },
    hostUpdate: () => {
      defaultKey ??= defaultStorageKey(element);
      configure();
    },
    hostUpdated: () => rendered$.next(current()),
  });

  return {
    model$,
    port: { model$: shared$, send: request },
    current: () => {
      if (element.isConnected) configure();
      return current().shared;
    },
    render: (overrides) =>
      frame(screen, {
        model: current(),
        say: overridden(screen.messages, overrides),
        act: (msg) => takesInput(current()) && send(msg),
      }),
    settled: () => firstValueFrom(merge(model$, connection$).pipe(filter(isSettled))),
  };
};
