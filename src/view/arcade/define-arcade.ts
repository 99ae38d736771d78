// Defines the arcade's element, which runs the page's own model, update and view around a game's
// element.

import { isRight } from "fp-ts/Either";
import { ReactiveElement, render } from "lit";
import {
  distinctUntilChanged,
  EMPTY,
  from,
  map,
  of,
  Subscription,
  take,
  type Observable,
} from "rxjs";
import { homeUrlOf } from "../../core/arcade/address.js";
import { createArcadeProgram } from "../../core/arcade/program.js";
import { modelAsShown } from "../../core/arcade/shown-game.js";
import { stageKeyOf, stageOf } from "../../core/arcade/stage.js";
import { today } from "../../effects/arcade/calendar.js";
import { commandRunner } from "../../effects/arcade/commands.js";
import { isStorageTemporary } from "../../effects/temporary-storage.js";
import { findGameElement, type PageServices } from "../../effects/arcade/page.js";
import { playerStore } from "../../effects/arcade/player-store.js";
import { prefersShareSheet } from "../../effects/arcade/sharing.js";
import { subscriptions } from "../../effects/arcade/subscriptions.js";
import { withoutIndexPage } from "../../effects/place.js";
import { run } from "../../effects/runtime.js";
import { hasPort, PORT_KEY } from "../element/port.js";
import { register } from "../element/register.js";
import { watchUnfinished } from "../features.js";
import { assertDefinition, type ArcadeDefinition } from "./definition.js";
import { loadedGameOfTag, loadGame, loadSolver, noSuchTagText, whenPageLoaded } from "./games.js";
import { arcadePageView as pageView, errorView, windowTitle } from "./page.js";
import { rememberScreenHeight } from "./screen-height.js";
import { resolveArcade } from "./site.js";
import { adoptStyles } from "./styles.js";
import { dailyShareText } from "./words.js";

/**
 * The default `storageKey`. It includes the path, since two arcades that were copied from one example
 * have the same tag.
 */
const defaultStorageKey = (tag: string): string =>
  withoutIndexPage(`arcade:${tag}:${location.pathname}:`).slice(0, -1);

/** Runs the page inside `root`, until it is unsubscribed. */
const startArcadePage = (root: HTMLElement, definition: ArcadeDefinition): Subscription => {
  const site = resolveArcade(definition);
  const { storageKey = defaultStorageKey(root.localName), url = location.href, rooms } = definition;
  const store = playerStore(storageKey);

  const page: PageServices = {
    root,
    playerStore: store,
    model$: () => model$,
    changes$: () => {
      const game = findGameElement({ root });
      return hasPort(game) ? game[PORT_KEY].changes$ : EMPTY;
    },
    loadGame: (name) => loadGame(site.gameNamed(name), site.gameNamed(name).listing),
    loadSolver: (name) => loadSolver(site.gameNamed(name)),
    loadDebugger: () => import("../time-travel/element.js"),
    watchUnfinished,
    dayText: (model, day) => dailyShareText(model, site.gameNamed(day.game), day),
  };
  // A game whose element is already defined needs no loading, so it can be drawn in the first frame.
  const loaded = site.catalogue.flatMap((listing) => {
    const game = loadedGameOfTag(site.gameNamed(listing.name).tag, listing);
    return isRight(game) ? [[listing.name, game.right] as const] : [];
  });
  const program = createArcadeProgram({
    games: site.catalogue,
    loaded: new Map(loaded),
    home: homeUrlOf(location.href),
    publicHome: /^https?:/.test(url) ? homeUrlOf(url) : undefined,
    rooms: rooms && new URL(rooms, location.href).href.replace(/\/+$/, ""),
    storageKey,
    recordsFile: `${root.localName}-records.json`,
    hasShareSheet: prefersShareSheet(),
    isStorageTemporary: isStorageTemporary(),
    today: today(),
  });
  const { model$, send, connect } = run(program, commandRunner(page), console.error);

  const running = model$
    .pipe(
      map((model) => stageKeyOf(stageOf(model))),
      distinctUntilChanged(),
    )
    .subscribe(() => rememberScreenHeight(root));
  // Commands act on what has been drawn, such as a new game's element, so each model is drawn at once.
  running.add(
    model$.subscribe((model) => {
      render(pageView(site, modelAsShown(model), send), root);
      const title = windowTitle(site, model);
      if (document.title !== title) document.title = title;
    }),
  );
  // The preset and the name depend on the player's data, so the page stays empty until that has loaded or is overdue.
  running.add(
    store.stored$.pipe(take(1)).subscribe((stored) => {
      running.add(connect(subscriptions(page)));
      const tabPlayer = typeof history.state === "string" ? history.state : undefined;
      send({ type: "started", href: location.href, tabPlayer, ...stored });
    }),
  );
  running.add(() => void store.close());
  void store.sync();
  return running;
};

/**
 * A game with no `name` takes it from its rules, so the page waits until its element is defined. It
 * shows an error if that has not happened when the page has loaded.
 */
const whenGameNamesAreKnown = (
  root: HTMLElement,
  { games }: ArcadeDefinition,
): Observable<unknown> => {
  const waiting = (): readonly string[] =>
    games.flatMap(({ tag, name }) => (name === undefined && !customElements.get(tag) ? [tag] : []));
  if (waiting().length === 0) return of(undefined);
  void whenPageLoaded().then(() =>
    waiting().forEach((tag) => render(errorView(noSuchTagText(tag)), root)),
  );
  return from(Promise.all(waiting().map((tag) => customElements.whenDefined(tag))));
};

/**
 * Makes a whole site for your games, as a custom element with this tag. Put the element alone in
 * the `<body>`, since it takes over the address, the window's title and the keyboard. A bad
 * definition throws a `TypeError` that names the member. On a server, the call only checks the
 * definition.
 * @example
 * defineArcade("my-arcade", { title: "On a roll", games: [{ tag: "dice-game" }] });
 */
export const defineArcade = (tag: string, definition: ArcadeDefinition): void => {
  assertDefinition(tag, definition);
  // This is called only so that bad presets or names throw now, and not when the element is connected.
  resolveArcade(definition);
  if (typeof document === "undefined") return;

  class Arcade extends ReactiveElement {
    #running = new Subscription();

    /** With no shadow root, a browser can translate the page, and its author can style any of it. */
    protected override createRenderRoot(): HTMLElement {
      return this;
    }

    override connectedCallback(): void {
      super.connectedCallback();
      this.#running = new Subscription(adoptStyles());
      this.#running.add(
        whenGameNamesAreKnown(this, definition).subscribe(() =>
          this.#running.add(startArcadePage(this, definition)),
        ),
      );
    }

    override disconnectedCallback(): void {
      super.disconnectedCallback();
      this.#running.unsubscribe();
    }
  }
  register(tag, Arcade);
};
