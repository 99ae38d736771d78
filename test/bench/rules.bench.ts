import { colourMe, snakePit } from "../../src/core/index.js";
import { rightOf } from "../support/either.js";
import { naiveSnakePit } from "../support/naive-snake-pit.js";
import { lap } from "./lap.js";
import { figure, race, target } from "./measure.js";

const { cells: loop, ways } = lap(50, 50);
const wayFrom = (step: number): string => ways[step % ways.length];

/** A snake that laps the loop, and never meets the apple below it. */
const lapping = (length: number, ticks: number) => ({
  setup: { rows: 51, cols: 50, snake: loop.slice(0, length).reverse(), apples: [[50, 0]] },
  events: [
    { type: "start" },
    ...Array.from({ length: ticks }, (_, tick) => {
      const [before, direction] = [wayFrom(length - 2 + tick), wayFrom(length - 1 + tick)];
      return [...(direction === before ? [] : [{ type: "turn", direction }]), { type: "tick" }];
    }).flat(),
  ],
});

const survived = (snapshot, ticks: number): void => {
  if (snapshot.status !== "playing" || snapshot.ticks !== ticks)
    throw new Error("The snake crashed.");
};

const real = (length: number, ticks: number) => {
  const { setup, events } = lapping(length, ticks);
  const start = snakePit.init(setup);
  return () => survived(snakePit.snapshot(events.reduce(snakePit.update, start)), ticks);
};

const naive = (length: number, ticks: number) => {
  const { setup, events } = lapping(length, ticks);
  return () => {
    const model = naiveSnakePit(setup);
    events.forEach(model.play);
    survived(model.snapshot(), ticks);
  };
};

const [TICKS, NAIVE_TICKS] = [250_000, 10_000];
const [short, long] = race(9, real(10, TICKS), real(2400, TICKS)).map((ms) => (ms * 1e6) / TICKS);
const [naiveShort, naiveLong] = race(5, naive(10, NAIVE_TICKS), naive(2400, NAIVE_TICKS)).map(
  (ms) => (ms * 1e6) / NAIVE_TICKS,
);
figure("a tick at length 10", short, "ns");
figure("a tick at length 2,400", long, "ns");
target("length 2,400 over length 10", long / short, { atMost: 1.5 });
figure("the same ratio for the naive model", naiveLong / naiveShort);
figure("the naive model over the reducer, at length 2,400", naiveLong / long);

/** The worst case for a pick: the flood is the whole board but its last cell. */
const flooding = (side: number, picks: number) => {
  const dealt = rightOf(colourMe.deal("bench", { rows: side, cols: side }));
  const start = colourMe.init({ ...dealt, cells: `${"0".repeat(side * side - 1)}5` });
  return () => {
    for (let pick = 0; pick < picks; pick++) colourMe.update(start, { type: "pick", colour: 1 });
  };
};

const [small, large] = race(9, flooding(14, 10_000), flooding(100, 196)).map((ms) => ms / 1.96);
figure("a flood on 14 × 14", small, "ns a cell");
figure("a flood on 100 × 100", large, "ns a cell");
target("100 × 100 over 14 × 14, per cell", large / small, { atMost: 2 });
