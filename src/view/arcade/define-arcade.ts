// An arcade is a host of its games' elements, and is itself a program on the same runtime.

import { isRight } from "fp-ts/Either";
import { ReactiveElement, render } from "lit";
import { EMPTY, from, of, Subscription, take, type Observable } from "rxjs";
import { homeOf } from "../../core/arcade/address.js";
import { arcade } from "../../core/arcade/program.js";
import { today } from "../../effects/arcade/calendar.js";
import { performer } from "../../effects/arcade/commands.js";
import { isStorageTemporary } from "../../effects/temporary-storage.js";
import { gameOnStage, type Page } from "../../effects/arcade/page.js";
import { playerStore } from "../../effects/arcade/player-store.js";
import { hasShareSheet } from "../../effects/arcade/sending.js";
import { subscriptions } from "../../effects/arcade/subscriptions.js";
import { withoutIndexPage } from "../../effects/place.js";
import { run } from "../../effects/runtime.js";
import { hasPort, PORT } from "../element/port.js";
import { register } from "../element/register.js";
import { assertDefinition, type ArcadeDefinition } from "./definition.js";
import { gameBehind, loadGame, loadSolver, noSuchTag, pageLoaded } from "./games.js";
import { page as pageView, refusal, windowTitle } from "./page.js";
import { siteOf } from "./site.js";
import { adoptStyles } from "./styles.js";
import { dayText } from "./words.js";

/** Two arcades may have one tag, if both were copied from the same example, so the path counts too. */
const defaultKey = (tag: string): string =>
  withoutIndexPage(`arcade:${tag}:${location.pathname}:`).slice(0, -1);

/** Runs the page inside `root`, until it is unsubscribed. */
const start = (root: HTMLElement, definition: ArcadeDefinition): Subscription => {
  const site = siteOf(definition);
  const { storageKey = defaultKey(root.localName), url = location.href } = definition;
  const store = playerStore(storageKey);

  const page: Page = {
    root,
    playerStore: store,
    model$: () => model$,
    changes$: () => {
      const game = gameOnStage({ root });
      return hasPort(game) ? game[PORT].changes$ : EMPTY;
    },
    loadGame: (name) => loadGame(site.cabinetOf(name), site.cabinetOf(name).listing),
    loadSolver: (name) => loadSolver(site.cabinetOf(name)),
    loadDebugger: () => import("../time-travel/element.js"),
    dayText: (model, day) => dayText(model, site.cabinetOf(day.game), day),
  };
  // A game whose code is here already is on the page from its first frame.
  const loaded = site.catalogue.flatMap((listing) => {
    const game = gameBehind(site.cabinetOf(listing.name).tag, listing);
    return isRight(game) ? [[listing.name, game.right] as const] : [];
  });
  const program = arcade({
    games: site.catalogue,
    loaded: new Map(loaded),
    home: homeOf(location.href),
    publicHome: /^https?:/.test(url) ? homeOf(url) : undefined,
    storageKey,
    recordsFile: `${root.localName}-records.json`,
    hasShareSheet: hasShareSheet(),
    isStorageTemporary: isStorageTemporary(),
    today: today(),
  });
  const { model$, send, connect } = run(program, performer(page), console.error);

  // Commands act on what has been drawn, such as a new game's element, so each model is drawn at once.
  const running = model$.subscribe((model) => {
    render(pageView(site, model, send), root);
    const title = windowTitle(site, model);
    if (document.title !== title) document.title = title;
  });
  // The preset and the name depend on the player's data, so the page stays empty until that has loaded or is overdue.
  running.add(
    store.stored$.pipe(take(1)).subscribe((stored) => {
      running.add(connect(subscriptions(page)));
      const guest = typeof history.state === "string" ? history.state : undefined;
      send({ type: "started", href: location.href, guest, ...stored });
    }),
  );
  running.add(() => void store.close());
  void store.sync();
  return running;
};

/** A game that is given no `name` has the one in its rules, so the page waits for those, and says so if they are late. */
const named = (root: HTMLElement, { games }: ArcadeDefinition): Observable<unknown> => {
  const waiting = (): readonly string[] =>
    games.flatMap(({ tag, name }) => (name === undefined && !customElements.get(tag) ? [tag] : []));
  if (waiting().length === 0) return of(undefined);
  void pageLoaded().then(() => waiting().forEach((tag) => render(refusal(noSuchTag(tag)), root)));
  return from(Promise.all(waiting().map((tag) => customElements.whenDefined(tag))));
};

/** Makes a whole page for some games, and gives it its tag. A bad definition throws a `TypeError`. */
export const defineArcade = (tag: string, definition: ArcadeDefinition): void => {
  assertDefinition(tag, definition);
  // Listing the games finds what is wrong with their presets and names.
  siteOf(definition);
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
        named(this, definition).subscribe(() => this.#running.add(start(this, definition))),
      );
    }

    override disconnectedCallback(): void {
      super.disconnectedCallback();
      this.#running.unsubscribe();
    }
  }
  register(tag, Arcade);
};
