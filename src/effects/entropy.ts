import type { Game } from "../core/game/game.js";
import { drawSeed, longSeedOf, seeded } from "../core/game/random.js";

/** The seed for a random deal. It goes into links, so it is long only where a player could gain by guessing it. */
export const freshSeed = ({ playerView }: Game): string => {
  const words = [...crypto.getRandomValues(new Uint32Array(4))];
  return playerView ? longSeedOf(words) : drawSeed(seeded(words.join()))[0];
};

/** Nobody can guess it. Each character has 5 random bits. */
export const freshSecret = (length: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) =>
    (byte % 32).toString(32),
  ).join("");

/** A short name that no other tab will come up with. */
export const freshName = (): string =>
  Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
