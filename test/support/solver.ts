// For tests of the features that use a game's solver.

import { defineGame, object, variants, wholeNumber } from "../../src/core/kit.js";
import { harness } from "./harness.js";

export const add = (amount: number) => ({ type: "add", amount });

/** Add 1 to 3 at a time, and land on the goal. */
export const climbRules = {
  name: "climb",
  setup: object({ goal: wholeNumber(1) }),
  event: variants({ add: { amount: wholeNumber(1, 3) }, tick: {} }),
  deal: () => ({ goal: 7 }),
  init: ({ goal }) => ({ status: "playing", goal, total: 0, ticks: 0 }),
  update: (state, { type, amount = 0 }) => {
    if (state.status !== "playing") return state;
    const total = state.total + amount;
    const status = total < state.goal ? "playing" : total === state.goal ? "won" : "lost";
    return { ...state, total, status, ticks: state.ticks + Number(type === "tick") };
  },
  score: ({ total }) => total,
  /** It looks only one move ahead, so the kit must keep asking. */
  *solve({ goal, total }) {
    yield;
    return { events: [add(Math.min(3, goal - total))], isProven: false };
  },
};

export const climb = (changes = {}, attributes = {}) =>
  harness(defineGame({ ...climbRules, ...changes }))(attributes);

/** Lets half a second pass so many times, with the solver answering in between. */
export const letRun = async (game, times: number) => {
  for (let left = times; left > 0; left--) {
    await game.settle();
    game.wait(500);
  }
  await game.settle();
};

/** Whether the button for Show me or the autopilot is pressed. */
export const isPilotOn = (game): boolean =>
  game.slots().buttons.some((button) => button?.pressed && /hint|autopilot/.test(button.control));

/** Makes a game's solver fail to load, as it does offline, until `isOnline` is set. */
export const offline = (game) => {
  const network = { isOnline: false };
  const { declaration } = game.session();
  const loadSolver = () =>
    network.isOnline ? declaration.loadSolver() : Promise.reject(new TypeError("Failed to fetch"));
  game.send("declare", { declaration: { ...declaration, loadSolver }, tree: game.tree() });
  return network;
};
