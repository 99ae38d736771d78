import { right } from "fp-ts/Either";
import { some } from "fp-ts/Option";
import { decode, object, oneOf, wholeNumber } from "../../src/core/game/codec.js";
import { sameJson, type Game } from "../../src/core/game/game.js";
import { sharedProgram } from "../../src/core/program/program.js";

// Tally, a third game that nothing in src/ has heard of: add up to the goal without going over.

export interface Tally {
  readonly name: "tally";
  readonly setup: { readonly goal: number };
  readonly state: {
    readonly goal: number;
    readonly score: number;
    readonly waits: number;
    readonly recent: readonly number[];
  };
  readonly event: { readonly type: "add" | "wait"; readonly amount?: number };
  readonly snapshot: Omit<Tally["state"], "goal"> & { readonly status: string };
  readonly options: object;
}

export const WAIT: Tally["event"] = { type: "wait" };

export const add = (amount: number): Tally["event"] => ({ type: "add", amount });

const event = object({ type: oneOf(["add", "wait"]) }, { amount: wholeNumber(0, 9) });

const summary = ({ goal, score, waits }: Tally["state"]) => ({
  status: score < goal ? "playing" : score === goal ? "won" : "lost",
  score,
  waits,
});

const snapshot = (state: Tally["state"]) => ({ ...summary(state), recent: state.recent });

export const tally: Game<Tally> = {
  name: "tally",
  decodeSetup: (value) => decode(object({ goal: wholeNumber(1) }, {}), "setup", value),
  decodeEvent: (value, place) => decode(event, place, value),
  setupKey: ({ goal }) => String(goal),
  init: ({ goal }) => ({ goal, score: 0, waits: 0, recent: [] }),
  update: (state, { type, amount = 0 }) => {
    if (state.score >= state.goal) return state;
    if (type === "wait") return { ...state, waits: state.waits + 1 };
    const recent = [...state.recent.slice(-2), amount];
    return amount === 0 ? state : { ...state, score: state.score + amount, recent };
  },
  snapshot,
  summary,
  stillAlike: (a, b) => sameJson(snapshot(a), snapshot(b)),
  isMove: ({ type }) => type === "add",
  durationMs: (_, { type }) => (type === "wait" ? 100 : 0),
};

export const tallyProgram = (goal: number) =>
  sharedProgram<Tally>({
    game: tally,
    noOptions: {},
    decodeOptions: () => right({}),
    dealAtOnce: () => some(right({ goal })),
  });
