import { defineGame, object, variants, wholeNumber } from "../../src/core/kit.js";

// Two releases of one game. The second renames the setup's field and the event, takes a step of
// one in two halves, and has no use for a wave.

const walking = (goalOf, lengthOf) => ({
  name: "walk",
  init: (setup) => ({ goal: goalOf(setup), at: 0, events: 0 }),
  update: (state, event) => ({
    ...state,
    at: state.at + lengthOf(event),
    events: state.events + 1,
  }),
  snapshot: ({ goal, at }) => ({ status: at < goal ? "playing" : "won", at }),
  score: ({ at }) => at,
});

export const step = (by: number) => ({ type: "step", by });
export const WAVE = { type: "wave" };
export const go = (halves: number) => ({ type: "go", halves });

export const first = defineGame({
  ...walking(
    ({ goal }) => goal,
    ({ by = 0 }) => by,
  ),
  setup: object({ goal: wholeNumber(1) }),
  event: variants({ step: { by: wholeNumber(1) }, wave: {} }),
  deal: () => ({ goal: 1000 }),
});

export const toSecond = ({ setup, events }) => ({
  setup: { far: setup.goal },
  events: events.flatMap(({ type, by, times = 1 }) => {
    if (type === "wave") return [];
    return by === 1 ? { ...go(1), times: 2 * times } : { ...go(2 * by), times };
  }),
});

export const second = (changes = {}) =>
  defineGame({
    ...walking(
      ({ far }) => far,
      ({ halves }) => halves / 2,
    ),
    version: 2,
    migrate: toSecond,
    setup: object({ far: wholeNumber(1) }),
    event: variants({ go: { halves: wholeNumber(1) } }),
    deal: () => ({ far: 1000 }),
    ...changes,
  });

export const oldFile = (events: object[], notes = {}): string =>
  first.formatRecording({ format: 1, game: "walk", setup: { goal: 1000 }, events, ...notes });
