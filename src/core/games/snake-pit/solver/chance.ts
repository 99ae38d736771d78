/** Gives a whole number below `bound`. */
export type Roll = (bound: number) => number;

/**
 * Xorshift. A plan rolls millions of times, too many for the persistent generator that deals use,
 * and no file depends on these numbers.
 */
export const roller = (seed: number): Roll => {
  let bits = Math.imul(seed + 1, 0x9e3779b1);
  return (bound) => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return (bits >>> 2) % bound;
  };
};
