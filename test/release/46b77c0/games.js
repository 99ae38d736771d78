// Games written with the kit of release 46b77c0, which stored.json holds values of. They are never
// edited to make a later release pass.

import { defineArcade } from "/cdn/arcade.js";
import { defineElement, defineGame, flag, html, object } from "/cdn/kit.js";
import { variants, wholeNumber } from "/cdn/kit.js";

const view = ({ snapshot }) => html`<p>${JSON.stringify(snapshot)}</p>`;

/** Add up to the goal. An event has its number in the field of this name. */
const sumRules = (field) => ({
  setup: object({ goal: wholeNumber(1, 1000) }),
  event: variants({ add: { [field]: wholeNumber(1, 3) } }),
  defaults: { least: 20 },
  deal: (random, { least }) => ({ goal: least + random.below(5) }),
  init: ({ goal }) => ({ status: "playing", goal, total: 0 }),
  update: ({ goal, total: before }, event) => {
    const total = before + event[field];
    return { status: total < goal ? "playing" : total === goal ? "won" : "lost", goal, total };
  },
});

const first = { ...sumRules("amount"), version: 1 };

/** Version 2 calls an event's `amount` its `step`. */
const second = {
  ...sumRules("step"),
  version: 2,
  migrate: ({ setup, events }, fromVersion) =>
    fromVersion === 1
      ? { setup, events: events.map(({ amount, ...rest }) => ({ ...rest, step: amount })) }
      : undefined,
};

// A page gets version 2 by loading this file as `games.js?version=2`.
const isSecond = new URL(import.meta.url).searchParams.get("version") === "2";

export const sum = defineGame({ name: "sum", ...(isSecond ? second : first) });

defineElement("sum-game", sum, { view });

/** A clock, a held key and the kit's maths, which edition 2 makes the same on every engine. */
export const glider = defineGame({
  name: "glider",
  setup: object({ start: wholeNumber(1, 100) }),
  event: variants({ tick: {}, lift: { isDown: flag } }),
  deal: (random) => ({ start: 1 + random.below(100) }),
  init: ({ start }) => ({ status: "playing", height: start, isLifting: false }),
  update: (state, event) =>
    event.type === "lift"
      ? { ...state, isLifting: event.isDown }
      : { ...state, height: 50 * Math.sin(state.height) + (state.isLifting ? 60 : 50) },
  tickMs: () => 20,
});

defineElement("glider-game", glider, {
  view,
  held: { ArrowUp: (isDown) => ({ type: "lift", isDown }) },
});

/** It has no `storageKey`, so its records are kept under its tag and its page's path. */
export const defineSumArcade = () =>
  defineArcade("sum-arcade", {
    title: "Sums",
    games: [
      {
        tag: "sum-game",
        presets: { first: { setup: { goal: 5 } }, short: { least: 8 }, long: { least: 30 } },
        daily: "long",
      },
    ],
  });
