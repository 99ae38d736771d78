// Works out the games of the history from all that format 1 stored for one place.

import type { Game, GameTypes } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import type { Work } from "../game/work.js";
import { unplayed } from "../log/recording.js";
import { converting, innerGame, setupIdOf, type OldBranch, type OldGame } from "./format-1.js";
import type { KeptGame } from "./kept-game.js";
import type { Packed } from "./packing.js";

/**
 * Where an old game was found: "previous" is the one inside an autosave, "tab" is a tab's copy of
 * its autosave, and "branches" is for one of which only the debugger's branches are left. The later
 * in this list, the more recent the game is taken to be.
 */
const ROLES = ["branches", "save", "previous", "tab", "autosave"] as const;

export interface Candidate {
  readonly role: (typeof ROLES)[number];
  readonly old: OldGame;
}

export interface MigratedGame {
  readonly role: Candidate["role"];
  withOrder(order: number): Packed;
}

export interface Migrated {
  /** The oldest first. */
  readonly games: readonly MigratedGame[];
  /** The ids of the games that were this tab's own. */
  readonly tabIds: readonly string[];
  /** The branches that belong to none of the games. */
  readonly unclaimed: readonly OldBranch[];
}

/** It comes from the old value, so that two tabs which both migrate that make one game of it. */
const idOf = ({ role, old }: Candidate, place: string): string =>
  hexHash(`${role === "save"} ${place}`) + hexHash(JSON.stringify(old));

const placed = (
  { role, old }: Candidate,
  kept: KeptGame,
  place: string,
  order: number,
): KeptGame => {
  const { seed: stored, ...options } = old.origin ?? {};
  const seed = typeof stored === "string" ? stored : undefined;
  if (role === "save") return { ...kept, order, isMovedIn: false, save: { place } };
  const resumedWith =
    role === "autosave" || role === "tab" ? { seed, options, given: kept.board } : {};
  const playedOrder = role === "autosave" ? order : undefined;
  return { ...kept, order, playedOrder, visits: [{ place, order, ...resumedWith }] };
};

/** Branches name their setup only by a hash, so those whose game has gone wait until their board is on show. */
const orphansOf = <G extends GameTypes>(
  game: Game<G>,
  branches: readonly OldBranch[],
  shown?: G["setup"],
): readonly Candidate[] => {
  const board = shown && innerGame(unplayed(game, shown));
  const setupId = board && setupIdOf(game, board);
  const last = branches.findLast(({ setup }) => setup === setupId);
  if (!board || !last) return [];
  return [
    {
      role: "branches",
      old: { ...board, events: last.events, assisted: last.cause !== "original" },
    },
  ];
};

export function* migratingPlace<G extends GameTypes>(
  game: Game<G>,
  place: string,
  found: readonly Candidate[],
  branches: readonly OldBranch[],
  shown?: G["setup"],
): Work<Migrated> {
  const previous = found.flatMap(({ old }): Candidate[] => {
    const inner = innerGame(old.previous);
    return inner ? [{ role: "previous", old: inner }] : [];
  });
  const newestFirst = [...found, ...previous, ...orphansOf(game, branches, shown)]
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
    .reverse();

  const games = new Map<string, MigratedGame>();
  let unclaimed = branches;
  for (const candidate of newestFirst) {
    const [id, setupId] = [idOf(candidate, place), setupIdOf(game, candidate.old)];
    const own = unclaimed.filter(({ setup }) => setup === setupId);
    if (games.has(id) || (candidate.role === "branches" && own.length === 0)) continue;
    unclaimed = unclaimed.filter(({ setup }) => setup !== setupId);
    const { game: kept, chunks } = yield* converting(game, candidate.old, id, own);
    games.set(id, {
      role: candidate.role,
      withOrder: (order) => ({ game: placed(candidate, kept, place, order), chunks }),
    });
  }
  const tabIds = newestFirst.filter(({ role }) => role === "tab").map((each) => idOf(each, place));
  return { games: [...games.values()].reverse(), tabIds, unclaimed };
}
