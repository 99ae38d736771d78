import { defineGame, object, variants, wholeNumber } from "../../src/core/kit.js";

/** Land on the goal. Its `update` never looks at the status, so only the kit keeps an ending final. */
export const overshoot = {
  name: "overshoot",
  setup: object({ goal: wholeNumber(1, 100) }),
  event: variants({ add: { amount: wholeNumber(-9, 9) } }),
  deal: () => ({ goal: 5 }),
  init: ({ goal }) => ({ status: "playing", goal, total: 0 }),
  update: ({ goal, total: before }, { amount = 0 }) => {
    const total = before + amount;
    return { status: total < goal ? "playing" : total === goal ? "won" : "lost", goal, total };
  },
};

export const overshootWith = (changes = {}) => defineGame({ ...overshoot, ...changes });

export const add = (amount: unknown) => ({ type: "add", amount });

export const byHand = (...events: unknown[]) => ({
  format: 1,
  game: "overshoot",
  setup: { goal: 5 },
  events,
});
