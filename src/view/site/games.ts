// The games on our own page, and their presets.

import type { ArcadeGame } from "../arcade/entry.js";
import { counted } from "../kit.js";

const scriptsOf = (tag: string): ArcadeGame["embed"] => ({
  script: `embed/${tag}.js`,
  standalone: `embed/standalone/${tag}.js`,
});

export const colourMe: ArcadeGame = {
  tag: "colour-me",
  name: "colour-me",
  title: "ColourMe",
  load: () => import("../games/colour-me/element.js"),
  picture: "pictures/colour-me.svg",
  presets: {
    small: { rows: 8, cols: 8, colours: 5 },
    medium: { rows: 12, cols: 12 },
    classic: { turns: 25 },
    large: { rows: 18, cols: 18 },
  },
  dials: {
    turns: { relaxed: { turns: "par+5" }, fair: { turns: "par+2" }, perfect: { turns: "par" } },
  },
  first: "classic",
  checkboxes: { Symbols: ["symbols", "on"], "Classic colours": ["palette", "classic"] },
  embed: scriptsOf("colour-me"),
  messages: {
    aim: "Pick colours to flood the board from its top left.",
    rules: `Your flood starts in the top-left corner. Pick a colour, and it takes in every touching cell of that colour. Fill the board before the turns run out.

Tap a colour or a cell, or press its number. Small, Medium and Large can always be won.`,
    option: (word) =>
      ({ relaxed: "Relaxed: par + 5", fair: "Fair: par + 2", perfect: "Perfect: par" })[word] ?? "",
    boardDetail: "25 turns",
    moves: (count) => counted(count, "turn"),
    points: (score) => counted(score, "cell"),
    starsMean: "A win earns a star, two within 2 turns of par, and three at par.",
    parMeans: () => "Par is the fewest turns in which the solver wins.",
  },
};

const LEVELS = ["pillars", "cross", "rooms", "lanes", "rings", "spiral", "islands", "maze"];

export const snakePit = (isPhone: boolean): ArcadeGame => ({
  tag: "snake-pit",
  name: "snake-pit",
  title: "SnakePit",
  picture: "pictures/snake-pit.svg",
  load: () => import("../games/snake-pit/element.js"),
  presets: {
    small: { rows: 18, cols: 18, apples: 10, length: 4 },
    medium: { rows: 30, cols: 30, apples: 15, length: 6 },
    classic: {},
    ...Object.fromEntries(LEVELS.map((level) => [level, { level }])),
  },
  dials: {
    mode: { apples: {}, wrap: { wrap: true }, endless: { endless: true, apples: undefined } },
    speed: { gentle: { tickMs: 170 }, normal: {}, brisk: { tickMs: 70 }, fierce: { tickMs: 45 } },
  },
  // With open edges, a newcomer who is still looking for the keys meets no wall.
  first: isPhone ? "small-apples-gentle" : "small-wrap-gentle",
  // This depends on neither the solver nor the screen, so a date's board is the same for everyone.
  daily: "medium-apples-normal",
  embed: scriptsOf("snake-pit"),
  messages: {
    aim: "Eat every apple. Don’t hit a wall, or yourself.",
    rules: `Eat every apple, and hit neither a wall nor yourself. Each apple makes you longer.

Steer with the arrow keys, WASD, a swipe or the pad; Space pauses, and B rewinds. In Wrap the edges are open, and in Endless the apples keep coming.`,
    starsMean:
      "A win earns a star, and up to three the nearer it is to par. Endless counts apples.",
  },
});
