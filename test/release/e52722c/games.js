// Games written with the kit of release e52722c, which stored.json holds values of. They are never
// edited to make a later release pass.

import { defineElement, defineGame, draw, html, object, seeded } from "/cdn/kit.js";
import { text, variants, wholeNumber } from "/cdn/kit.js";

/** Turns, with a version, an option and chance in mid-game. */
export const dice = defineGame({
  name: "dice",
  version: 2,
  setup: object({ goal: wholeNumber(1, 1000), seed: text }),
  event: variants({ roll: { sides: wholeNumber(2, 6) } }),
  defaults: { least: 10 },
  deal: (random, { least }) => ({ goal: least + random.below(10), seed: random.seed }),
  init: ({ goal, seed }) => ({ status: "playing", goal, total: 0, random: seeded(seed) }),
  update: (state, { sides }) => {
    if (state.status !== "playing") return state;
    const [face, random] = draw(state.random, sides);
    const total = state.total + face + 1;
    const status = total < state.goal ? "playing" : total === state.goal ? "won" : "lost";
    return { ...state, status, total, random };
  },
  snapshot: ({ status, total }) => ({ status, total }),
});

/** A clock. */
export const balloon = defineGame({
  name: "balloon",
  setup: object({ height: wholeNumber(1, 1000) }),
  event: variants({ puff: {}, tick: {} }),
  deal: (random) => ({ height: 500 + random.below(100) }),
  init: ({ height }) => ({ status: "playing", height, score: 0 }),
  update: (state, { type }) => {
    if (state.status !== "playing") return state;
    if (type === "puff") return { ...state, height: state.height + 5 };
    const height = state.height - 1;
    return { status: height > 0 ? "playing" : "lost", height, score: state.score + 1 };
  },
  tickMs: () => 50,
});

/** Each push feeds on the last, so that a difference in one last digit is never lost. */
export const swing = defineGame({
  name: "swing",
  setup: object({ start: wholeNumber(1, 100) }),
  event: variants({ push: { force: wholeNumber(1, 9) } }),
  deal: (random) => ({ start: 1 + random.below(100) }),
  init: ({ start }) => ({ status: "playing", angle: start, energy: 0 }),
  update: (state, { force }) => {
    const angle = Math.sin(state.angle * 7 + state.energy + force);
    return { ...state, angle, energy: Math.pow(2.5 + angle, 1.1 + force / 7) };
  },
});

/** `update` never looks at the status, so a game that has ended can be played on. */
export const overshoot = defineGame({
  name: "overshoot",
  setup: object({ goal: wholeNumber(1, 100) }),
  event: variants({ add: {}, subtract: {} }),
  deal: () => ({ goal: 5 }),
  init: ({ goal }) => ({ status: "playing", goal, total: 0 }),
  update: ({ goal, total: before }, { type }) => {
    const total = before + (type === "add" ? 2 : -1);
    return { status: total < goal ? "playing" : total === goal ? "won" : "lost", goal, total };
  },
});

const view = ({ snapshot }) => html`<p>${JSON.stringify(snapshot)}</p>`;

const digits = (all, eventOf) => Object.fromEntries(all.map((digit) => [digit, eventOf(digit)]));

defineElement("dice-game", dice, {
  view,
  keys: digits([2, 4, 6], (sides) => ({ type: "roll", sides })),
});
defineElement("balloon-game", balloon, { view, keys: { ArrowUp: { type: "puff" } } });
defineElement("swing-game", swing, {
  view,
  keys: digits([1, 2, 3, 4, 5, 6, 7, 8, 9], (force) => ({ type: "push", force })),
});
defineElement("overshoot-game", overshoot, {
  view,
  keys: { "+": { type: "add" }, "-": { type: "subtract" } },
});
