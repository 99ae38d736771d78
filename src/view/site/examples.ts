// The example games, which come to the page just as anyone's would.

import type { ArcadeGame } from "../arcade/entry.js";

export const examples: readonly ArcadeGame[] = [
  {
    tag: "merge-game",
    name: "merge",
    load: () => import("../../../examples/merge/element.js"),
    presets: { quick: { goal: 256 }, standard: { goal: 1024 }, long: { goal: 2048 } },
    messages: {
      aim: "Slide the tiles. Equal ones merge: reach the goal.",
      rules:
        "Swipe, or use the arrow keys, to slide every tile. Two equal tiles merge into one. Make a tile as large as the goal before the board is full.",
    },
  },
  {
    tag: "blocks-game",
    name: "blocks",
    load: () => import("../../../examples/blocks/element.js"),
    messages: {
      aim: "Fill rows to clear them, for as long as you can.",
      rules:
        "Left, Right and Down move the piece, Up turns it, Space drops it and P pauses. Or swipe: sideways to move, up to turn and down to drop.",
    },
  },
];
