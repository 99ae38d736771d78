// Small games that several tests play.

export const START = { type: "start" };
export const PAUSE = { type: "pause" };
export const ticks = (times: number) => (times === 1 ? { type: "tick" } : { type: "tick", times });
export const turn = (direction: string) => ({ type: "turn", direction });
export const pick = (colour: number) => ({ type: "pick", colour });

/** Won by picking 1, 2, 3; the turns leave room for one mistake. */
export const stripes = (...events: object[]) => ({
  format: 1,
  game: "colour-me",
  setup: { rows: 2, cols: 4, colours: 4, turns: 4, cells: "01230123" },
  events,
});

/** One apple is two ticks ahead; the other is three above that. */
export const corner = (...events: object[]) => ({
  format: 1,
  game: "snake-pit",
  setup: {
    rows: 12,
    cols: 12,
    snake: [
      [6, 5],
      [6, 4],
    ],
    apples: [
      [3, 7],
      [6, 7],
    ],
  },
  events,
});

export const CORNER_WIN = [START, ticks(2), turn("up"), ticks(3)];

/** A snake that can go straight on for ever. */
export const treadmill = (...events: object[]) => {
  const recording = corner(...events);
  return { ...recording, setup: { ...recording.setup, apples: [[0, 0]], wrap: true } };
};

/** Two ways to lose `corner` with one apple, each less the ticks that then run it into a wall. */
export const ATE_SOONER = [ticks(2), turn("down"), ticks(4), turn("left")];
export const CRASHED_SOONER = [
  turn("down"),
  ticks(1),
  turn("right"),
  ticks(2),
  turn("up"),
  ticks(1),
  turn("right"),
];
