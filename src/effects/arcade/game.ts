// What the page learns from the model of the element on its stage.

import { distinctUntilChanged, filter, map, merge, pairwise, skip, type Observable } from "rxjs";
import { aSetting } from "../../core/arcade/player-data.js";
import type { Msg, Shown } from "../../core/arcade/model.js";
import type { GameTypes } from "../../core/game/game.js";
import { isInPlay, type InPlay, type Model } from "../../core/session/model.js";
import { declaredSettings } from "../../core/session/settings.js";

type Session = InPlay<GameTypes>;

const shownOf = ({ board }: Session): Shown => ({
  playthrough: board.playthrough,
  isRunning: board.clock.is === "running",
});

/** The page is not drawn again for each tick, nor for each move between ticks but the first. */
const isOldNews = (a: Shown, b: Shown): boolean =>
  a.isRunning === b.isRunning &&
  (a.playthrough === b.playthrough ||
    (b.isRunning &&
      a.playthrough.id === b.playthrough.id &&
      a.playthrough.help === b.playthrough.help &&
      a.playthrough.timeline.length > 0));

const endings = (session$: Observable<Session>, now: () => number): Observable<Msg> =>
  session$.pipe(
    map(({ board }) => board),
    distinctUntilChanged(Object.is, ({ move }) => move),
    filter(({ move }) => move?.endsGame === true),
    map(({ playthrough }) => ({ type: "ended", playthrough, at: now() })),
  );

/** The player can change `sound` in the game's menu, and the view's own settings wherever the view offers that. */
const settingChanges = (session$: Observable<Session>): Observable<Msg> =>
  session$.pipe(
    distinctUntilChanged(Object.is, ({ settings }) => settings),
    pairwise(),
    map(([before, { declared, settings }]) => {
      const builtIn = declaredSettings(declared.game, declared.hasSolver);
      return Object.entries(settings).filter((entry): entry is [string, string | boolean] => {
        const [name, value] = entry;
        const isPlayers = name === "sound" || !(name in builtIn);
        return isPlayers && value !== before.settings[name] && aSetting.is(value);
      });
    }),
    filter((changes) => changes.length > 0),
    map((changes) => ({ type: "set", settings: Object.fromEntries(changes) })),
  );

export const following = (
  model$: Observable<Model<GameTypes>>,
  now: () => number,
): Observable<Msg> => {
  const session$ = model$.pipe(filter(isInPlay));
  const shown$ = session$.pipe(map(shownOf), distinctUntilChanged(isOldNews));
  return merge(
    shown$.pipe(map((shown): Msg => ({ type: "observed", shown }))),
    endings(session$, now),
    settingChanges(session$),
  );
};

/** An author has saved new rules or a new view, which the element has taken. */
export const redefinitions = (model$: Observable<Model<GameTypes>>): Observable<unknown> =>
  model$.pipe(
    distinctUntilChanged(Object.is, ({ declared }) => declared),
    skip(1),
  );
