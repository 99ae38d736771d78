// Turns the changes of the game's element into messages for the page.

import { distinctUntilChanged, filter, map, merge, mergeMap, skip, type Observable } from "rxjs";
import type { Msg, ShownGame } from "../../core/arcade/model.js";
import { settingValueCodec, type PlayerSettings } from "../../core/arcade/player-data.js";
import { settingCodecsFor } from "../../core/element/settings.js";
import type { Change } from "../../core/session/actions.js";
import { isInPlay, treeOf, type InPlay } from "../../core/session/session.js";

const shownGameOf = ({ board, step }: InPlay): ShownGame => ({
  tree: board.tree,
  isRunning: board.clock.is === "running",
  beforeSteps: step?.from.board.tree,
});

/** While the clock runs, only the first event, new help or another game changes what the page shows. */
const looksTheSameOnPage = (a: ShownGame, b: ShownGame): boolean =>
  a.isRunning === b.isRunning &&
  (b.isRunning || a.beforeSteps === b.beforeSteps) &&
  (a.tree === b.tree ||
    (b.isRunning &&
      a.tree.line.gameId === b.tree.line.gameId &&
      a.tree.line.help === b.tree.line.help &&
      a.tree.timeline.length > 0));

const gameEndedMessages = ({ session, events }: Change, now: () => number): readonly Msg[] => {
  const tree = treeOf(session);
  const hasEnded = events.some(({ name }) => name === "game-over");
  return tree && hasEnded ? [{ type: "ended", tree, at: now() }] : [];
};

/** The player can change `sound` in the game's menu, and the view's own settings wherever the view offers that. */
const settingsChangedBy = ({ before, session }: Change): PlayerSettings | undefined => {
  const { declaration, settings } = session;
  // The first attributes are the page's own, so they are no choice of the player's.
  if (settings === before.settings || !before.attributes) return undefined;
  const builtIn = settingCodecsFor(declaration.game, declaration);
  const changed = Object.entries(settings).filter((entry): entry is [string, string | boolean] => {
    const [name, value] = entry;
    const isPreference = name === "sound" || !(name in builtIn);
    return isPreference && value !== before.settings[name] && settingValueCodec.is(value);
  });
  return changed.length > 0 ? Object.fromEntries(changed) : undefined;
};

/** `changes$` starts with the element's last change, which gives its state but is not news. */
export const gameMessages = (changes$: Observable<Change>, now: () => number): Observable<Msg> => {
  const newChanges$ = changes$.pipe(skip(1));
  return merge(
    changes$.pipe(
      map(({ session }) => session),
      filter(isInPlay),
      map(shownGameOf),
      distinctUntilChanged(looksTheSameOnPage),
      map((shown): Msg => ({ type: "gameChanged", shown })),
    ),
    newChanges$.pipe(mergeMap((change) => gameEndedMessages(change, now))),
    newChanges$.pipe(
      map(settingsChangedBy),
      filter((settings) => settings !== undefined),
      map((settings): Msg => ({ type: "set", settings })),
    ),
  );
};

/** Emits when the element takes new rules or a new view, as it does when an author saves a file. */
export const watchRedefinitions = (changes$: Observable<Change>): Observable<unknown> =>
  changes$.pipe(
    distinctUntilChanged(Object.is, ({ session }) => session.declaration),
    skip(1),
  );
