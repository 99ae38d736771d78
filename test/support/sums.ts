import { defineGame, object, variants, wholeNumber } from "../../src/core/kit.js";

// Sums, a game whose rules are easy to edit: add up to the goal.

export const add = (amount: number) => ({ type: "add", amount });

export const scoring = (worth: (amount: number) => number, changes = {}) =>
  defineGame({
    name: "sums",
    setup: object({ goal: wholeNumber(1) }),
    event: variants({ add: { amount: wholeNumber(0, 9) } }),
    defaults: { goal: 1000 },
    deal: (_, { goal }) => ({ goal }),
    init: ({ goal }) => ({ status: "playing", goal, total: 0 }),
    update: (state, { amount }) => {
      const total = state.total + worth(amount);
      const status = total < state.goal ? "playing" : "won";
      return total === state.total ? state : { ...state, status, total };
    },
    score: ({ total }) => total,
    ...changes,
  });

export const rules = (changes = {}) => scoring((amount) => amount, changes);

export const throwingAt = (bad: number) =>
  scoring((amount) => {
    if (amount === bad) throw new Error(`no ${bad}`);
    return amount;
  });
