import { GAME } from "../../src/core/game/definition.js";
import { defineGame, object, oneOf, wholeNumber } from "../../src/core/kit.js";

// Tally, a third game that nothing in src/ has heard of: add up to the goal without going over.

export const WAIT = { type: "tick" };

export const add = (amount: number) => ({ type: "add", amount });

export const tallyRules = (goal: number) => ({
  name: "tally",
  options: object({}),
  setup: object({ goal: wholeNumber(1) }),
  event: object({ type: oneOf(["add", "tick"]) }, { amount: wholeNumber(0, 9) }),
  deal: () => ({ goal }),
  init: ({ goal }) => ({ goal, score: 0, waits: 0, recent: [] }),
  update: (state, { type, amount = 0 }) => {
    if (state.score >= state.goal) return state;
    if (type === "tick") return { ...state, waits: state.waits + 1 };
    const recent = [...state.recent.slice(-2), amount];
    return amount === 0 ? state : { ...state, score: state.score + amount, recent };
  },
  snapshot: ({ goal, score, waits, recent }) => ({
    status: score < goal ? "playing" : score === goal ? "won" : "lost",
    score,
    waits,
    recent,
  }),
  isMove: ({ type }) => type === "add",
  tickMs: () => 100,
});

export const tally = defineGame(tallyRules(21))[GAME];
