import { defineGame } from "../../src/core/kit.js";
import { defineElement, html } from "../../src/view/kit.js";
import { tallyRules } from "./tiny-game.js";

defineElement("tally-game", defineGame(tallyRules(21)), {
  view: ({ state }) => html`<p>${state.score}</p>`,
});
