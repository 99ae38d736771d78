// Small games for several players.

import { defineGame, object, text, variants, wholeNumber } from "../../src/core/kit.js";

/** Each seat in turn adds 1 or 2, and whoever reaches the goal wins. */
export const countingRules = (goal = 20) => ({
  name: "counting",
  setup: object({ players: wholeNumber(0, 20) }),
  event: variants({ add: { amount: wholeNumber(1, 9) }, note: {} }),
  defaults: { players: 2 },
  deal: (_, { players }) => ({ players }),
  init: ({ players }) => ({ status: "playing", players, total: 0, turn: 0, ticks: 0 }),
  update: (state, { type, amount }) => {
    if (type !== "add") return { ...state, ticks: state.ticks + 1 };
    if (amount > 2) return state;
    const total = state.total + amount;
    return total < goal
      ? { ...state, total, turn: (state.turn + 1) % state.players }
      : { ...state, total, status: "won" };
  },
  isMove: ({ type }) => type === "add",
  moves: () => [add(1), add(2)],
  players: ({ players }) => players,
  turn: ({ turn }) => turn,
  winner: ({ status, turn }) => (status === "won" ? turn : undefined),
});

export const add = (amount: number) => ({ type: "add", amount });

export const counting = (members = {}, goal?: number) =>
  defineGame({ ...countingRules(goal), ...members });

/** The same, where each seat also has a secret word that no other may learn. */
export const secretive = (members = {}, goal?: number) => {
  const rules = countingRules(goal);
  return counting(
    {
      setup: object({ players: wholeNumber(2, 8), seed: text }),
      deal: (random, { players }) => ({ players, seed: random.seed }),
      init: (setup) => ({
        ...rules.init(setup),
        words: Array.from({ length: setup.players }, (_, seat) => `secret-${seat}`),
      }),
      playerView: ({ total, words }, seat) => ({ total, word: words[seat] }),
      guess: (state) => ({
        ...state,
        words: state.words.map((word, seat) => (seat === state.turn ? word : "guessed")),
      }),
      moments: ({ words }) => [
        { type: "whisper", words },
        { type: "added", isPublic: true },
      ],
      ...members,
    },
    goal,
  );
};
