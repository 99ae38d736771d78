import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { skipN } from "pure-rand/utils/skipN";
import { fnv1a } from "./hash.js";

// Deals and respawned apples depend on every detail here; docs/formats.md specifies them.

/** A generator's state. Drawing returns the next one and leaves this one as it is. */
export type Random = readonly number[];

/** Seeds that differ in one letter give related states, which a few rounds pull apart. */
const WARM_UP_ROUNDS = 16;

export const seeded = (seed: string): Random => {
  const generator = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => fnv1a(`${word}${seed}`)));
  skipN(generator, WARM_UP_ROUNDS);
  return generator.getState();
};

/** A whole number below `bound`. The product is below 2^53, so it is exact on every engine. */
export const draw = (random: Random, bound: number): readonly [number, Random] => {
  const generator = xoroshiro128plusFromState(random);
  const value = Math.floor(((generator.next() >>> 0) * bound) / 0x1_0000_0000);
  return [value, generator.getState()];
};

/** Successive draws from one seed, as scratch state inside a pure deal. */
export const dice = (seed: string): ((bound: number) => number) => {
  let random = seeded(seed);
  return (bound) => {
    const [value, next] = draw(random, bound);
    random = next;
    return value;
  };
};
