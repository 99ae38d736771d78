// A search must not see the game's luck, so it plays on from a copy of the state that has other
// generators. A generator is four plain numbers, which snapshots hold and which games copy in every
// way, so it can carry no mark. It is known by how it looks, and by how moves change it.

import type { Game, GameTypes } from "../game/game.js";
import type { Dice, Random } from "../game/random.js";
import { runToCompletion, type Work } from "../game/work.js";
import { partAt, partsOf, pathTo, withPartsReplaced, type Parts, type Path } from "./parts.js";

const isWord = (value: unknown): boolean => typeof value === "number" && value === (value | 0);

/**
 * Four 32-bit numbers, of which two are large, with about half of their bits set. Fewer than one
 * generator in 100,000 falls outside these limits, and scores, prices, RGB colours and sparse bitboards all do.
 */
const looksRandom = (value: unknown): value is Random => {
  if (!Array.isArray(value) || value.length !== 4 || !value.every(isWord)) return false;
  const words: Random = value;
  if (words.filter((word) => Math.abs(word) >= 1 << 24).length < 2) return false;
  const ones = words.flatMap((word) => (word >>> 0).toString(2).match(/1/g) ?? []).length;
  return ones > 32 && ones < 96;
};

/** How many numbers of `before` are still in `after`. A draw leaves none of the four. */
const countKept = (before: Random, after: unknown): number =>
  Array.isArray(after) ? before.filter((word) => after.includes(word)).length : 0;

/** The state's generators. A full bitboard looks like one, but a move changes only some of its numbers. */
export function* generatorsIn<G extends GameTypes>(
  game: Game<G>,
  state: G["state"],
  moves: readonly G["event"][],
  parts: Parts,
): Work<readonly Random[]> {
  let found = [...parts.keys()].filter(looksRandom);
  for (const event of moves) {
    if (found.length === 0) break;
    const after = game.update(state, event);
    found = found.filter((each) => {
      const kept = countKept(each, partAt(after, pathTo(parts, each)));
      return kept === 0 || kept === each.length;
    });
    yield;
  }
  return found;
}

export const withNewGenerators = (
  state: unknown,
  parts: Parts,
  generators: readonly Random[],
  random: Dice,
): unknown =>
  generators.length === 0
    ? state
    : withPartsReplaced(
        state,
        parts,
        generators.map((each) => [each, each.map(() => random.below(0x1_0000_0000) | 0)]),
      );

/**
 * Whether a move has put another generator at one of these places. One that it has moved elsewhere in the
 * state can no longer be watched, so that counts too.
 */
export const hasDrawn = (places: readonly Path[], before: unknown, after: unknown): boolean =>
  places.some((path) => {
    const [old, now] = [partAt(before, path), partAt(after, path)];
    if (now === old) return false;
    if (looksRandom(now)) return countKept(now, old) !== now.length;
    return looksRandom(old) && [...runToCompletion(partsOf(after)).keys()].some(looksRandom);
  });
