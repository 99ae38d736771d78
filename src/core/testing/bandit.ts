// A multi-armed bandit: it chooses among ways to spend steps, in proportion to what each has lately gained a step.

import type { Dice } from "../game/random.js";

export interface Arm {
  gained: number;
  spent: number;
}

/** It has a good record, so that it gets tried. */
export const newArm = (): Arm => ({ gained: 1, spent: 1 });

export const rateOf = ({ gained, spent }: Arm): number => gained / spent;

/** An arm's record is mostly that of its last hundred tries. */
const DECAY = 0.99;

export const reward = (arm: Arm, gained: number, spent: number): void => {
  arm.gained = arm.gained * DECAY + gained;
  arm.spent = arm.spent * DECAY + spent;
};

/** One choice in so many ignores the records, since an arm that has stopped paying may begin again. */
const AT_RANDOM = 10;

const RESOLUTION = 1_000_000;

export const chooseArm = <A extends Arm>(arms: readonly A[], random: Dice): A | undefined => {
  let left = arms.reduce((sum, arm) => sum + rateOf(arm), 0);
  if (left === 0 || random.below(AT_RANDOM) === 0) return arms[random.below(arms.length)];
  left *= random.below(RESOLUTION) / RESOLUTION;
  return arms.find((arm) => (left -= rateOf(arm)) < 0) ?? arms.at(-1);
};
