// A multi-armed bandit: it chooses among ways to spend steps, and favours those that have lately gained most a step.

import type { Dice } from "../game/random.js";

export interface Arm {
  /** In steps: how many an average try would have needed, at the time, to gain as much. */
  gained: number;
  spent: number;
}

/** It begins as twice as good as the average, so that it gets tried. */
export const newArm = (): Arm => ({ gained: 200, spent: 100 });

/** An arm's record is mostly that of its last 500 tries. */
const DECAY = 0.998;

/** One lucky try must not outweigh the rest of a record. */
const MOST_GAINED = 200;

export const reward = (arm: Arm, gained: number, spent: number): void => {
  arm.gained = arm.gained * DECAY + Math.min(gained, MOST_GAINED);
  arm.spent = arm.spent * DECAY + spent;
};

/** An arm that is twice as good as another is chosen eight times as often. */
const weightOf = ({ gained, spent }: Arm): number => {
  const rate = gained / spent;
  return rate * rate * rate;
};

/** One choice in so many ignores the records, since an arm that has stopped paying may begin again. */
const AT_RANDOM = 10;

const RESOLUTION = 1_000_000;

export const chooseArm = <A extends Arm>(arms: readonly A[], random: Dice): A | undefined => {
  let left = arms.reduce((sum, arm) => sum + weightOf(arm), 0);
  if (left === 0 || random.below(AT_RANDOM) === 0) return arms[random.below(arms.length)];
  left *= random.below(RESOLUTION) / RESOLUTION;
  return arms.find((arm) => (left -= weightOf(arm)) < 0) ?? arms.at(-1);
};
