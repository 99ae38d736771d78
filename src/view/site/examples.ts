// The example games, which come to the page just as anyone's would.

import { levels as rooms } from "../../../examples/boxes/levels.js";
import type { ArcadeGame } from "../arcade/entry.js";

const LEVELS = ["easy", "normal", "hard"];

const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const WALLS = ["sunrise", "bridge", "hourglass", "vault"];

export const examples: readonly ArcadeGame[] = [
  {
    tag: "merge-game",
    name: "merge",
    picture: "pictures/merge.svg",
    load: () => import("../../../examples/merge/element.js"),
    presets: { quick: { goal: 256 }, standard: { goal: 1024 }, long: { goal: 2048 } },
    messages: {
      aim: "Slide the tiles. Equal ones merge: reach the goal.",
      rules:
        "Swipe, or use the arrow keys, to slide every tile. Two equal tiles merge into one. Make a tile as large as the goal before the board is full.",
      starsMean: "A win earns a star, and up to three the fewer moves it takes.",
      parMeans: () => "",
    },
  },
  {
    tag: "blocks-game",
    name: "blocks",
    picture: "pictures/blocks.svg",
    load: () => import("../../../examples/blocks/element.js"),
    messages: {
      aim: "Fill rows to clear them, for as long as you can.",
      rules:
        "Left, Right and Down move the piece, Up turns it, Space drops it and P pauses. Or swipe: sideways to move, up to turn and down to drop.",
    },
  },
  {
    tag: "brick-game",
    name: "bricks",
    picture: "pictures/bricks.svg",
    load: () => import("../../../examples/bricks/element.js"),
    presets: Object.fromEntries(WALLS.map((level) => [level, { level }])),
    daily: WALLS,
    messages: {
      aim: "Break every brick, with three balls.",
      rules:
        "Move the paddle with the arrow keys, the mouse or a finger, and serve with Up, a click or a tap. The further from the paddle’s middle the ball lands, the flatter it leaves. If you miss, B or Rewind takes you back.",
    },
  },
  {
    tag: "boxes-game",
    name: "boxes",
    picture: "pictures/boxes.svg",
    load: () => import("../../../examples/boxes/element.js"),
    presets: {
      ...Object.fromEntries(Object.entries(rooms).map(([id, setup]) => [id, { setup }])),
      // Only a board that is not fixed offers Open, for the player's own levels.
      custom: {},
    },
    daily: Object.keys(rooms).slice(2),
    messages: {
      aim: "Push every box onto a goal.",
      rules:
        "Walk with the arrow keys, a swipe or the pad. You can push one box at a time, and never pull one, so keep them out of corners. On the Custom board, the menu opens your own .xsb and .sok files.",
    },
  },
  {
    tag: "four-game",
    name: "four",
    title: "Four",
    picture: "pictures/four.svg",
    load: () => import("../../../examples/four/element.js"),
    presets: {
      easy: { opponent: "easy" },
      normal: { opponent: "normal" },
      hard: { opponent: "hard" },
      "easy-second": { seats: "easy human" },
      "normal-second": { seats: "normal human" },
      "hard-second": { seats: "hard human" },
      friend: {},
    },
    daily: false,
    messages: {
      aim: "Get four of your discs in a row.",
      rules:
        "Tap a column, or press its number, to drop a disc. Four in a row win: across, up or slanting. Red goes first, so on a board marked 2nd you are Yellow. With Friend, two people share the device.",
      label: (id) => capitalise(id.replace("-second", " 2nd")),
    },
  },
  {
    tag: "eights-game",
    name: "eights",
    title: "Eights",
    picture: "pictures/eights.svg",
    load: () => import("../../../examples/eights/element.js"),
    presets: {
      "two-players": { players: 2 },
      "three-players": { players: 3 },
      "four-players": { players: 4 },
    },
    // A game with fewer than four players uses the first seats of each list.
    dials: {
      seats: {
        easy: { seats: "human easy easy easy" },
        normal: { seats: "human normal normal normal" },
        hard: { seats: "human hard hard hard" },
        "two-people": { seats: "human human normal normal" },
        "three-people": { seats: "human human human normal" },
        "no-computers": { seats: "human human human human" },
      },
    },
    first: "three-players-normal",
    daily: false,
    messages: {
      aim: "Be the first to play all your cards.",
      rules:
        "In Crazy Eights, you play a card of the same suit or rank as the top of the pile. An eight goes on anything, and names the next suit. If you cannot play, draw until you can, or pass once the stock is gone. If everyone passes, the smallest hand wins.\n\nSeats says who plays. People share the device, and the computer takes any other seats.",
      option: (word) => (LEVELS.includes(word) ? `You and ${word} computers` : ""),
    },
  },
];
