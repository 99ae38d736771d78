import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { skipN } from "pure-rand/utils/skipN";
import { fnv1a, hexHash } from "./hash.js";

// Deals and respawned apples depend on every detail here; docs/reference/formats.md specifies them.

/**
 * The state of a random generator, as plain JSON. {@link seeded} makes one, and {@link draw}
 * gives the next. The `random` that `deal` gets is not this, but a {@link Dice}.
 * @example
 * const random: Random = seeded("monday");
 */
export type Random = readonly number[];

/** Seeds that differ in one letter give related states, which a few rounds pull apart. */
const WARM_UP_ROUNDS = 16;

/** A long seed spells out all 128 bits of a generator. Any other is hashed, which loses a few of them. */
const LONG_SEED = /^128-(?!0+$)([0-9a-f]{8})([0-9a-f]{8})([0-9a-f]{8})([0-9a-f]{8})$/;

export const longSeedOf = (words: readonly number[]): string =>
  `128-${words.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("")}`;

export const seeded = (seed: string): Random => {
  const words = LONG_SEED.exec(seed)
    ?.slice(1)
    .map((digits) => parseInt(digits, 16) | 0);
  const generator = xoroshiro128plusFromState(
    words ?? [0, 1, 2, 3].map((word) => fnv1a(`${word}${seed}`)),
  );
  skipN(generator, WARM_UP_ROUNDS);
  return generator.getState();
};

/** A whole number below `bound`. The product is below 2^53, so it is exact on every engine. */
const scaled = (word: number, bound: number): number =>
  Math.floor(((word >>> 0) * bound) / 0x1_0000_0000);

export const draw = (random: Random, bound: number): readonly [number, Random] => {
  const generator = xoroshiro128plusFromState(random);
  return [scaled(generator.next(), bound), generator.getState()];
};

/** A seed of two words, so that no two players are likely to share a deal. */
export const drawSeed = (random: Random): readonly [string, Random] => {
  const generator = xoroshiro128plusFromState(random);
  const words = [generator.next(), generator.next()].map((word) => (word >>> 0).toString(36));
  return [words.join(""), generator.getState()];
};

/**
 * The source of chance that `deal` and `guess` are given. One seed always gives the same draws.
 * @example
 * deal: (random) => ({ goal: 10 + random.below(10), seed: random.seed })
 */
export interface Dice {
  /** Draws a whole number from 0 to `bound` − 1. */
  readonly below: (bound: number) => number;
  /** A seed to keep in the setup, for chance in mid-game. Its draws do not repeat the deal's. */
  readonly seed: string;
}

export const dice = (seed: string): Dice => {
  const generator = xoroshiro128plusFromState(seeded(seed));
  return { below: (bound) => scaled(generator.next(), bound), seed: hexHash(seed) };
};

/**
 * For a game with secrets. A player could try every `seed` of 32 bits until one dealt their own hand,
 * so this has 128. It is the deal's own generator, 2^64 draws on, so that no bit is lost.
 */
export const diceWithLongSeed = (seed: string): Dice => {
  const generator = xoroshiro128plusFromState(seeded(seed));
  generator.jump();
  return { ...dice(seed), seed: longSeedOf(generator.getState()) };
};
