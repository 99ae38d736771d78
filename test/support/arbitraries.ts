import fc from "fast-check";
import { colourMe, snakePit } from "../../src/core/index.js";
import { rightOf } from "./either.js";

export const SEEDED = { seed: 20, numRuns: 200 };

const upTo = (min: number, max: number) => fc.integer({ min, max });

export const colourMeSetups = fc
  .tuple(
    fc.string(),
    fc.record({ rows: upTo(2, 6), cols: upTo(2, 6), colours: upTo(2, 10), turns: upTo(0, 25) }),
  )
  .map(([seed, options]) => rightOf(colourMe.deal(seed, options)));

export const colourMeEvents = fc.record(
  { type: fc.constant("pick"), colour: upTo(0, 10) },
  { noNullPrototype: true },
);

const snakeSides = fc.oneof(upTo(5, 6), upTo(5, 14));

/** Small and crowded, so that random play eats, grows, wraps, respawns and crashes. */
export const snakePitSetups = fc
  .tuple(
    fc.string(),
    fc.record({
      rows: snakeSides,
      cols: snakeSides,
      apples: fc.oneof(upTo(1, 2), upTo(1, 22)),
      length: upTo(2, 3),
      growth: upTo(0, 3),
      wrap: fc.boolean(),
      endless: fc.boolean(),
    }),
    upTo(0, 2),
  )
  .map(([seed, options, wallCount]) => {
    const setup = rightOf(snakePit.deal(seed, options));
    const walls = setup.apples.slice(1, 1 + wallCount);
    return { ...setup, walls, apples: setup.apples.filter((apple) => !walls.includes(apple)) };
  });

export const snakePitEvents = fc.oneof(
  { weight: 12, arbitrary: fc.constant({ type: "tick" }) },
  { weight: 3, arbitrary: fc.constant({ type: "start" }) },
  { weight: 1, arbitrary: fc.constant({ type: "pause" }) },
  {
    weight: 9,
    arbitrary: fc
      .constantFrom("up", "down", "left", "right")
      .map((direction) => ({ type: "turn", direction })),
  },
);

export const logsOf = (events, maxLength: number) => fc.array(events, { maxLength, size: "max" });

const runsOf = (events) =>
  logsOf(
    fc
      .tuple(events, fc.option(upTo(1, 4), { freq: 2 }))
      .map(([event, times]) => (times ? { ...event, times } : event)),
    60,
  );

const recordingsOf = (game: string, setup, events) =>
  fc.record(
    {
      ...{ format: fc.constant(1), game: fc.constant(game), setup, events: runsOf(events) },
      ...{
        seed: fc.string({ unit: "binary" }),
        player: fc.string({ unit: "binary" }),
        assisted: fc.boolean(),
      },
    },
    { requiredKeys: ["format", "game", "setup", "events"], noNullPrototype: true },
  );

export const colourMeRecordings = recordingsOf("colour-me", colourMeSetups, colourMeEvents);
export const snakePitRecordings = recordingsOf("snake-pit", snakePitSetups, snakePitEvents);
export const recordings = fc.oneof(colourMeRecordings, snakePitRecordings);

export const deepFreeze = <A>(value: A): A => {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
};
