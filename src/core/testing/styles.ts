// How one of the explorer's tries chooses its events. No one style suits every game, so a bandit picks each part of it.

import type { Game, GameTypes } from "../game/game.js";
import type { Dice } from "../game/random.js";
import { chooseArm, newArm, type Arm } from "./bandit.js";
import type { Chooser } from "./choosers.js";

/** How many events a try chooses. */
const LENGTHS = [4, 16];

/** In a game with a clock, how many events there are for each that is chosen. The rest are ticks. */
const PACES = [1, 2, 8, 32];

/** The most times running that one choice is made. Players go far in one direction, and random play does not. */
const STREAKS = [1, 5];

export interface Style<G extends GameTypes> {
  /** In events, with the ticks. */
  readonly length: number;
  /** The length, pace and streak that were picked. The caller rewards each with what the try gains. */
  readonly arms: readonly Arm[];
  /** `hasChanged` says whether the last event changed the state. There is no event if the game has no move. */
  next(state: G["state"], status: string, hasChanged: boolean): G["event"] | undefined;
}

const RESOLUTION = 1 << 30;

/** Gives a function that makes the style for one try. */
export const stylesFor = <G extends GameTypes>(
  { clock }: Game<G>,
  choose: Chooser<G>,
  random: Dice,
): (() => Style<G>) => {
  const bandits = [LENGTHS, clock ? PACES : [1], STREAKS].map((values) =>
    values.map((value) => ({ ...newArm(), value })),
  );

  // A choice is repeated by giving the chooser the same draws, so that it never gets an event that it would not offer.
  const draws: number[] = [];
  let drawn = 0;
  const below = (bound: number): number =>
    Math.floor((draws[drawn++] ??= random.below(RESOLUTION) / RESOLUTION) * bound);
  const repeatable = { seed: random.seed, below };

  return () => {
    const arms = bandits.flatMap((bandit) => chooseArm(bandit, random) ?? []);
    const [length = 1, pace = 1, streak = 1] = arms.map(({ value }) => value);
    let repeatsLeft = 0;
    const next: Style<G>["next"] = (state, status, hasChanged) => {
      if (!hasChanged) repeatsLeft = 0;
      const byClock = random.below(pace) > 0 && (status === "playing" ? clock?.tick : clock?.start);
      if (byClock) return byClock;
      if (repeatsLeft-- === 0) [repeatsLeft, draws.length] = [random.below(streak), 0];
      drawn = 0;
      return choose(state, repeatable);
    };
    return { length: length * pace, arms, next };
  };
};
