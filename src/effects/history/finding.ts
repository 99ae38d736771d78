// Reading games from the history.

import { getOrElse, isLeft, isRight } from "fp-ts/Either";
import { isSameSetup, type GameTypes } from "../../core/game/game.js";
import { quoted, type Problem } from "../../core/game/problem.js";
import type { Work } from "../../core/game/work.js";
import { allBranches, startsWith } from "../../core/history/branches.js";
import {
  helpOnReturn,
  homeOf,
  lastGame,
  listed,
  newestFirst,
} from "../../core/history/choosing.js";
import { resumable, savesAt, type Whereabouts } from "../../core/history/choosing.js";
import { boardOf, hasMoves } from "../../core/history/kept-game.js";
import { namingGiven } from "../../core/history/packing.js";
import type { Asker, EarlierGame, Found, Query } from "../../core/history/requests.js";
import { oldHeadingOf, readingSetup, restoring } from "../../core/history/restoring.js";
import { isPlayed, knowing, type Playthrough } from "../../core/log/playthrough.js";
import type { Timeline } from "../../core/log/timeline.js";
import { noteInTab, type Library } from "./library.js";
import { unreadableSlot } from "./old-values.js";
import type { Version } from "./versions.js";

/** Without `autosave`, the only stored games that an element has are those saved at its place. */
const versionsFor = <G extends GameTypes>(
  from: Library<G>,
  asker: Asker<G>,
): readonly Version[] => {
  const stored = getOrElse((): readonly Version[] => [])(from.storedVersions());
  const own = asker.autosave ? stored : savesAt(stored, from.whereabouts(asker));
  return [...own, ...from.memory.versions()];
};

const latestOf = (versions: readonly Version[], id?: string): Version | undefined =>
  versions.filter((each) => each.id === id && !each.save).sort(newestFirst)[0];

const chosen = <G extends GameTypes>(
  from: Library<G>,
  versions: readonly Version[],
  query: Query<G>,
  here: Whereabouts,
  shownId?: string,
): Version | undefined => {
  switch (query.for) {
    case "autosave": {
      const ids = resumable(from.game, versions, here).map(({ id }) => id);
      return latestOf(versions, from.tabGames(here.place).find((id) => ids.includes(id)) ?? ids[0]);
    }
    case "save":
      return savesAt(versions, here)[0];
    case "earlier":
      if (query.id === undefined) return lastGame(versions, here.place, from.held, shownId);
      return (
        latestOf(versions, query.id) ??
        versions.filter(({ id }) => id === query.id).sort(newestFirst)[0]
      );
    case "outdated":
      return versions.find(({ key }) => key === query.key);
  }
};

/**
 * A game that went on from the host's file under another version of the rules. The name that it has
 * for the file is from before the file was migrated, so it is recognised by its board and its moves.
 */
function* migratedFrom<G extends GameTypes>(
  { game }: Library<G>,
  versions: readonly Version[],
  here: Whereabouts,
  base: Timeline<G>,
): Work<Version | undefined> {
  for (const version of resumable(game, versions, { ...here, given: undefined })) {
    const { visits, readChunk } = version;
    if (!visits.some(({ given }) => given) || !oldHeadingOf(game, version, readChunk)) continue;
    const setup = yield* readingSetup(game, version, readChunk);
    if (!setup || !isSameSetup(game, setup, base.setup)) continue;
    const restored = yield* restoring(game, version, readChunk, { base });
    const branches = isRight(restored) ? allBranches(restored.right.playthrough) : [];
    if (branches.some(({ timeline }) => startsWith(timeline, base))) return version;
  }
  return undefined;
}

/** Why nothing was found, where there is more to say than that there is nothing. */
const problemOf = <G extends GameTypes>(
  from: Library<G>,
  query: Query<G>,
  place: string,
): Problem | undefined => {
  if (query.for === "save" || query.for === "autosave") {
    const stored = from.storedVersions();
    return isLeft(stored)
      ? stored.left
      : unreadableSlot(from.world.storage, from.game.name, query.for, place);
  }
  const id = query.for === "earlier" ? query.id : undefined;
  return id === undefined
    ? undefined
    : { code: "invalid", message: `The history has no game with the id ${quoted(id)}.` };
};

export function* finding<G extends GameTypes>(
  from: Library<G>,
  query: Query<G>,
  asker: Asker<G>,
  shownId?: string,
): Work<Found<G>> {
  const base = query.for === "autosave" ? query.given : undefined;
  const given = base && (yield* namingGiven(base));
  const here = from.whereabouts(query.for === "autosave" ? { ...asker, given } : asker);
  const versions = versionsFor(from, asker);
  const version =
    chosen(from, versions, query, here, shownId) ??
    (base && (yield* migratedFrom(from, versions, here, base)));
  const besides = {
    given,
    hasEarlier: lastGame(versions, here.place, from.held, version?.id) !== undefined,
  };
  if (!version) {
    const problem = problemOf(from, query, here.place);
    return problem ? { ...besides, is: "refused", problem } : { ...besides, is: "nothing" };
  }

  const isUnderTodaysRules = query.for === "outdated";
  const restored = yield* restoring(from.game, version, version.readChunk, {
    isUnderTodaysRules,
    base,
  });
  if (isLeft(restored)) {
    // A deal that nobody played is no loss, so it is passed over in silence.
    if (query.for === "autosave" && !hasMoves(version)) return { ...besides, is: "nothing" };
    return restored.left === "outdated"
      ? { ...besides, is: "outdated", key: version.key }
      : { ...besides, is: "refused", problem: restored.left };
  }
  const { playthrough, chains } = restored.right;
  from.chains = chains;
  const isReturn =
    query.for !== "autosave" && (version.save !== undefined || version.id !== shownId);
  // A migration may have changed the setup, so the board's other games may have either hash.
  const boards = [version.board, boardOf(from.game.setupKey(playthrough.timeline.setup))];
  const returned = isReturn
    ? knowing(playthrough, helpOnReturn(version, versions, boards))
    : playthrough;
  if (query.for === "save") from.lastSave = version;
  // A save and an outdated game must stay as they are, so the board gets a copy, which is a new game.
  if (version.save || isUnderTodaysRules) {
    const copy = { ...returned, id: "", isMovedIn: false, isBorrowed: isPlayed(returned) };
    return { ...besides, is: "game", playthrough: copy };
  }
  (from.memory.has(version.key) ? from.memory : from.stored).bases.set(version.id, version);
  from.held.add(version.id);
  if (query.for === "autosave") noteInTab(from, here.place, version.id);
  const home = query.for === "earlier" ? homeOf(from.game, version, here) : undefined;
  const options = home && from.game.decodeOptions(home.options);
  const origin =
    options && isRight(options)
      ? {
          ...returned.origin,
          storageKey: home.place,
          seed: home.seed,
          given: home.given,
          options: options.right,
        }
      : returned.origin;
  return { ...besides, is: "game", playthrough: { ...returned, origin } };
}

/** A game from format 1 has no status stored with it, so it is replayed to find that. */
function* statusOf<G extends GameTypes>({ game }: Library<G>, version: Version): Work<string> {
  if (version.status !== undefined) return version.status;
  const restored = yield* restoring(game, version, version.readChunk);
  return isLeft(restored)
    ? "unknown"
    : game.summary(restored.right.playthrough.timeline.end.state).status;
}

export function* listing<G extends GameTypes>(
  from: Library<G>,
  asker: Asker<G>,
): Work<readonly EarlierGame<G["setup"]>[]> {
  const games: EarlierGame<G["setup"]>[] = [];
  for (const version of listed(versionsFor(from, asker))) {
    const { id, eventCount, cost, leftAt, seed, visits } = version;
    const setup = yield* readingSetup(from.game, version, version.readChunk);
    const status = yield* statusOf(from, version);
    games.push({ id, status, eventCount, cost, leftAt, seed, setup, storageKey: visits[0]?.place });
    yield;
  }
  return games;
}

/** The other games on a playthrough's board, the oldest first. */
export function* gathering<G extends GameTypes>(
  from: Library<G>,
  { id, timeline: base }: Playthrough<G>,
  asker: Asker<G>,
): Work<readonly Playthrough<G>[]> {
  const board = boardOf(base.game.setupKey(base.setup));
  const tries: Playthrough<G>[] = [];
  for (const version of listed(versionsFor(from, asker)).toReversed()) {
    if (version.board !== board || version.id === id) continue;
    const restored = yield* restoring(from.game, version, version.readChunk, { base });
    const playthrough = isRight(restored) ? restored.right.playthrough : undefined;
    if (playthrough?.timeline.setup === base.setup && playthrough.timeline.game === base.game)
      tries.push(playthrough);
  }
  return tries;
}
