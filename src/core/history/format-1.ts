// Converts what was stored in format 1: a recording for each save and autosave, and one value with
// a debugger's branches. Nothing is replayed, so a game that today's rules refuse is converted too.

import { flatMap, isRight, map, tap } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { anObject, decode, flag, object, text, wholeNumber } from "../game/codec.js";
import { FIRST_EDITION } from "../game/edition.js";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import { catching, type Result } from "../game/problem.js";
import { version } from "../game/version.js";
import type { Work } from "../game/work.js";
import { firstLabel } from "../log/branch.js";
import { countEvents, eventOf } from "../log/events.js";
import { helpNotedIn } from "../log/help.js";
import { decodeFormat, decodeGameOf } from "../log/recording.js";
import {
  branchChunk,
  closed,
  emptyChain,
  extending,
  storedLogOf,
  type AnyRun,
  type Chunk,
} from "./chain.js";
import type { Chain } from "./chain.js";
import {
  anyList,
  anyRun,
  boardOf,
  HISTORY_FORMAT,
  index,
  lineage,
  parseStored,
} from "./kept-game.js";
import type { KeptBranch, KeptGame } from "./kept-game.js";
import type { Packed } from "./packing.js";

const events = anyList(anyRun);

const oldGame = object(
  { game: text, setup: t.unknown, events },
  {
    ...{ version, seed: text, player: text, assisted: flag, rewinds: wholeNumber(0) },
    ...{ origin: anObject, cursor: index, previous: t.unknown, rival: t.unknown },
  },
);

export type OldGame = t.TypeOf<typeof oldGame>;

export const parseOldGame = <G extends GameTypes>(game: Game<G>, source: string): Result<OldGame> =>
  pipe(
    parseStored(t.unknown, source),
    tap(decodeFormat),
    tap((json) => decodeGameOf([game], json)),
    flatMap((json) => decode(oldGame, "", json)),
  );

const oldBranch = object({ setup: text, ...lineage, events });

export type OldBranch = t.TypeOf<typeof oldBranch>;

export const oldBranches = object({ format: wholeNumber(1, 1), branches: anyList(oldBranch) });

/** A game that was kept inside another is not worth refusing that one for. */
export const innerGame = (json: unknown): OldGame | undefined => {
  const decoded = oldGame.decode(json);
  return isRight(decoded) ? decoded.right : undefined;
};

const setupKeyOf = <G extends GameTypes>(game: Game<G>, { setup }: OldGame): string => {
  const key: Result<string> = catching(() => map(game.setupKey)(game.decodeSetup(setup)));
  return isRight(key) ? key.right : JSON.stringify(setup);
};

/** The branches name their setup by this hash. */
export const setupIdOf = <G extends GameTypes>(game: Game<G>, old: OldGame): string =>
  hexHash(`${old.version ?? 1} ${setupKeyOf(game, old)}`);

/** How many events two logs have in common from the start. Both have their repeats folded. */
const sharedBy = (a: readonly AnyRun[], b: readonly AnyRun[]): number => {
  const place = a.findIndex((run, at) => !sameJson(run, b[at]));
  if (place < 0) return countEvents(a);
  const [ours, theirs] = [a[place], b[place]];
  const isSameEvent = ours && theirs && sameJson(eventOf(ours), eventOf(theirs));
  const within = isSameEvent ? Math.min(ours.times ?? 1, theirs.times ?? 1) : 0;
  return countEvents(a.slice(0, place)) + within;
};

/**
 * A branch was stored as it was when the list last changed, and the game may have played on since.
 * So the game's log belongs to the longest branch that it begins with, or else is a new fork.
 */
const withLogAmong = (
  branches: readonly OldBranch[],
  log: readonly AnyRun[],
): readonly [all: readonly Omit<OldBranch, "setup">[], current: number] => {
  const shared = branches.map((branch) => sharedBy(branch.events, log));
  const [own] = branches
    .filter((branch, place) => shared[place] === countEvents(branch.events))
    .sort((a, b) => countEvents(b.events) - countEvents(a.events));
  if (own)
    return [branches.with(branches.indexOf(own), { ...own, events: log }), branches.indexOf(own)];
  const label = firstLabel(branches.length > 0 ? "fork" : "original");
  return [[...branches, { ...label, at: Math.max(0, ...shared), events: log }], branches.length];
};

/** The game has yet to be given its visits, or its mark as a save. */
export function* converting<G extends GameTypes>(
  game: Game<G>,
  old: OldGame,
  id: string,
  branches: readonly OldBranch[],
): Work<Packed> {
  const { setup, seed, player, rewinds } = old;
  const empty = emptyChain({
    edition: FIRST_EDITION,
    format: 1,
    game: old.game,
    version: old.version,
    setup,
    events: [],
  });
  const [all, place] = withLogAmong(branches, old.events);
  const help = helpNotedIn(old);
  const branchAt = (index: number, chain: Chain): KeptBranch => {
    const { cause, at, skipped } = all[index] ?? firstLabel("original");
    return { id: index + 1, cause, at, skipped, log: storedLogOf(chain), help, rewinds };
  };
  const current = yield* extending(empty, old.events);
  const others: Chunk[] = [];
  for (const [index, { events: runs }] of all.entries()) {
    if (index === place) continue;
    const chain = closed(yield* extending(empty, runs));
    others.push(branchChunk(index + 1, JSON.stringify(branchAt(index, chain)), chain.last));
  }
  const ghost = innerGame(old.rival);
  const rival = ghost && closed(yield* extending(empty, ghost.events));
  const eventCount = countEvents(old.events);
  const converted: KeptGame = {
    ...{ format: HISTORY_FORMAT, id, order: 0, origin: "opened", visits: [], seed, player },
    board: boardOf(setupKeyOf(game, old)),
    heading: empty.last.name,
    isMovedIn: true,
    eventCount,
    cursor: Math.min(old.cursor ?? eventCount, eventCount),
    current: branchAt(place, current),
    branches: others.map(({ name }) => name),
    rival: rival && storedLogOf(rival),
  };
  return { game: converted, chunks: [current.last, ...others, ...(rival ? [rival.last] : [])] };
}
