// A game that declares only rules and a view. The build measures what it takes to ship it.

import { defineGame, object, variants } from "../src/core/kit.js";
import { defineElement, html } from "../src/view/kit.js";

const counter = defineGame({
  name: "counter",
  setup: object({}),
  event: variants({ add: {} }),
  deal: () => ({}),
  init: () => ({ status: "playing", count: 0 }),
  update: ({ count }) => ({ status: count < 9 ? "playing" : "won", count: count + 1 }),
});

defineElement("counter-game", counter, {
  view: ({ state, play }) =>
    html`<button @click=${() => play({ type: "add" })}>${state.count}</button>`,
});
