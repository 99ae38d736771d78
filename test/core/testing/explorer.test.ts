// Invariants, goals and the explorer, on a game whose depths random play cannot reach.

import { describe, expect, test } from "vitest";
import {
  checkGame,
  defineGame,
  draw,
  object,
  seeded,
  text,
  variants,
  wholeNumber,
} from "../../../src/core/kit.js";
import { leftOf, rightOf } from "../../support/either.js";

const DEPTH = 20;
const open = (door: number) => ({ type: "open", door });
const doors = [0, 1, 2, 3].map(open);
const safeDoor = (room: number) => (room * 7 + 1) % 3;
const WAY = Array.from({ length: DEPTH }, (_, room) => open(safeDoor(room)));

/** In each room one door leads on, the fourth finds a coin, and the others kill. */
const rules = {
  name: "dungeon",
  setup: object({ seed: text }),
  event: variants({ open: { door: wholeNumber(0, 3) } }),
  deal: ({ seed }) => ({ seed }),
  init: () => ({ status: "playing", room: 0, gold: 0 }),
  update: (state, { door }) => {
    if (door === 3) return { ...state, gold: Math.min(state.gold + 1, 3) };
    if (door !== safeDoor(state.room)) return { ...state, status: "lost" };
    return { ...state, room: state.room + 1, status: state.room + 1 === DEPTH ? "won" : "playing" };
  },
};
const dungeon = defineGame(rules);
const options = { events: doors, games: 5, steps: 30_000 };

/** Goes wrong as the player comes into the last room but one. */
const deepDown = (wrong, more = {}) =>
  defineGame({
    ...rules,
    update: (state, event) => {
      const next = rules.update(state, event);
      return next.room === DEPTH - 2 && state.room < next.room ? wrong(next, state) : next;
    },
    ...more,
  });

const inDebt = deepDown((state) => ({ ...state, gold: state.gold - 1 }));
const invariants = { "gold is never negative": ({ gold }) => gold >= 0 };
const eventsOf = (recording) => [...dungeon.eventsOf(recording)];

describe("an invariant", () => {
  test("that breaks deep in a game is named, with the shortest recording", () => {
    expect(checkGame(inDebt, { ...options, invariants, games: 100, steps: 0 })._tag).toBe("Right");
    const { law, message, recording } = leftOf(checkGame(inDebt, { ...options, invariants }));
    expect([law, message]).toEqual([
      "invariant",
      'The invariant "gold is never negative" is broken at event 18 of the recording.',
    ]);
    expect(eventsOf(recording)).toEqual(WAY.slice(0, 18));
  });

  test("is not exchanged for another as its recording is cut down", () => {
    const both = {
      "never rich": (s) => s.room === 0 || s.gold < 3,
      "never robbed": (s) => s.status !== "lost" || s.gold !== 1,
    };
    const report = dungeon.formatRecording({
      format: 1,
      game: "dungeon",
      setup: { seed: "" },
      events: [{ ...open(3), times: 5 }, WAY[0]],
    });
    const { message } = leftOf(
      checkGame(dungeon, { ...options, invariants: both, recordings: { report } }),
    );
    expect(message).toBe('The invariant "never rich" is broken at event 4 of the recording.');
  });

  test.each([
    [() => false, "is broken before any event."],
    [(state) => state.isFine, "it gives undefined, not true."],
    [(state) => state.no.such, "it throws (TypeError"],
  ])("must give true: %s", (holds, words) => {
    const { law, message } = leftOf(checkGame(dungeon, { ...options, invariants: { holds } }));
    expect([law, message]).toEqual(["invariant", expect.stringContaining(words)]);
  });

  test("that mutates the state is blamed for it", () => {
    const holds = (state) => ++state.gold > 0;
    expect(leftOf(checkGame(dungeon, { ...options, invariants: { holds } })).message).toMatch(
      /an invariant mutates/,
    );
  });
});

describe("a goal", () => {
  const goals = {
    out: ({ status }) => status === "won",
    rich: ({ gold }) => gold === 3,
    start: () => true,
  };

  test("comes back with a short recording that reaches it", () => {
    const coverage = rightOf(checkGame(dungeon, { ...options, goals }));
    expect(coverage.reached).toEqual(["lost", "playing", "won"]);
    expect(Object.keys(coverage.goals).sort()).toEqual(["out", "rich", "start"]);
    expect([coverage.goals.out, coverage.goals.rich, coverage.goals.start].map(eventsOf)).toEqual([
      WAY,
      [3, 3, 3].map(open),
      [],
    ]);
  });

  test("that is not reached is named", () => {
    const beyond = { ...goals, "the vault opens": ({ gold }) => gold > 3 };
    expect(leftOf(checkGame(dungeon, { ...options, goals: beyond }))).toEqual({
      code: "fault",
      law: "reachable",
      message: expect.stringMatching(/^The goal "the vault opens" was not reached in 30,000 steps/),
    });
  });

  test("that throws is a fault of the test's, and breaks no law", () => {
    expect(
      leftOf(checkGame(dungeon, { ...options, goals: { odd: (state) => state.no.such } })),
    ).toEqual({
      code: "fault",
      message: expect.stringMatching(/^The goal "odd" threw/),
    });
  });
});

const moves = (state) => (state.isSealed ? [] : state.isOdd ? [open(9)] : doors);

test.each([
  ["total", (state) => state.no.such, {}],
  ["total", () => undefined, {}],
  ["immutable", (next, state) => (state.gold++, next), {}],
  ["immutable", (_, state) => Object.assign(state, { status: "won" }), {}],
  ["deterministic", (state) => ({ ...state, luck: Math.random() < 1e-9 }), {}],
  ["json", (state) => ({ ...state, gold: NaN }), {}],
  ["json", (state) => ({ ...state, keys: new Set() }), {}],
  [
    "json",
    (state) => ({ ...state, bonus: NaN }),
    { snapshot: ({ status, room }) => ({ status, room }), score: ({ bonus = 0 }) => bonus },
  ],
  ["playable", (state) => ({ ...state, isSealed: true }), { moves }],
  ["playable", (state) => ({ ...state, isOdd: true }), { moves }],
])("the law %s is checked deep in a game: %#", (law, wrong, more) => {
  const breach = leftOf(
    checkGame(deepDown(wrong, more), {
      ...options,
      events: more.moves ? undefined : doors,
      length: 5,
    }),
  );
  expect([breach.law, eventsOf(breach.recording)]).toEqual([law, WAY.slice(0, 18)]);
});

test("the seed decides the result", () => {
  const goals = { out: ({ status }) => status === "won" };
  const [a, again, b] = ["a", "a", 2].map((seed) =>
    rightOf(checkGame(dungeon, { ...options, goals, seed })),
  );
  expect(again).toEqual(a);
  expect(b.goals.out.setup).not.toEqual(a.goals.out.setup);
});

test("the explorer plays only what the author's function chooses", () => {
  const strict = defineGame({
    ...rules,
    update: (state, event) =>
      event.door === safeDoor(state.room) ? rules.update(state, event) : undefined,
  });
  const events = ({ room }) => open(safeDoor(room));
  expect(rightOf(checkGame(strict, { events, length: 2, steps: 1000 })).reached).toContain("won");
});

test.each([
  [
    "a clock",
    {
      tickMs: () => 10,
      update: (state, event) =>
        event.type === "tick"
          ? {
              ...state,
              ticks: (state.ticks ?? 0) + 1,
              status: state.ticks > 300 ? "lost" : state.status,
            }
          : rules.update(state, event),
    },
  ],
  [
    "chance",
    {
      init: ({ seed }) => ({ ...rules.init(), random: seeded(seed) }),
      update: (state, { door }) => {
        const [shift, random] = draw(state.random, 4);
        return { ...rules.update(state, open((door + shift) % 4)), random };
      },
    },
  ],
  [
    "several players",
    { turn: ({ room }) => room % 2, winner: ({ status }) => (status === "won" ? 1 : undefined) },
  ],
])("it gets to the end of a game with %s", (_, changes) => {
  expect(rightOf(checkGame(defineGame({ ...rules, ...changes }), options)).reached).toContain(
    "won",
  );
});

test("every level of a small pack is explored, whatever the seed", () => {
  const pack = defineGame({
    ...rules,
    deal: (random) => ({ seed: `${random.below(2)}` }),
    init: ({ seed }) => ({ ...rules.init(), level: seed }),
  });
  const goals = Object.fromEntries(
    ["0", "1"].map((each) => [each, ({ status, level }) => status === "won" && level === each]),
  );
  const results = [1, 2, 3, 4, 5, 6].map(
    (seed) => checkGame(pack, { ...options, goals, seed })._tag,
  );
  expect(new Set(results)).toEqual(new Set(["Right"]));
});

test("a state that grows with every event is played only so far", () => {
  let longest = 0;
  const update = (state, { door }) => (
    (longest = Math.max(longest, state.log.length)),
    { ...state, log: [...state.log, { door }] }
  );
  const diary = defineGame({
    ...rules,
    init: () => ({ status: "playing", log: [] }),
    update,
    score: ({ log }) => log.length,
  });
  expect(checkGame(diary, { events: doors, games: 1, length: 1, steps: 10_000 })._tag).toBe(
    "Right",
  );
  expect([longest > 500, longest < 1000]).toEqual([true, true]);
});

test("another fault, which only a shorter game meets, does not cost the first", () => {
  const snapshot = (state) => (state.room === 1 && state.gold === 0 ? state.no.such : state);
  const events = [open(3), ...WAY.slice(0, 2)];
  const recordings = {
    found: JSON.stringify({ format: 1, game: "dungeon", setup: { seed: "" }, events }),
  };
  const breach = leftOf(
    checkGame(defineGame({ ...rules, snapshot }), {
      events,
      recordings,
      invariants: { near: ({ room }) => room < 2 },
    }),
  );
  expect([breach.law, eventsOf(breach.recording)]).toEqual(["invariant", events]);
});

test("a throw that the game's own search meets first still gets a recording", () => {
  const { law, recording } = leftOf(
    checkGame(
      deepDown((state) => state.no.such, { moves }),
      { games: 5, steps: 30_000 },
    ),
  );
  expect([law, eventsOf(recording)]).toEqual(["total", WAY.slice(0, 18)]);
});

test("a goal that gives a number, and a game that is none, are named", () => {
  expect(
    leftOf(checkGame(dungeon, { ...options, goals: { rich: ({ gold }) => gold } })).message,
  ).toBe('The goal "rich" gives number, not true or false.');
  expect(leftOf(checkGame(rules)).message).toBe("checkGame needs what defineGame returns.");
});

describe("a recording", () => {
  const file = inDebt.formatRecording({
    format: 1,
    game: "dungeon",
    setup: { seed: "" },
    events: [open(3), ...WAY].slice(1),
  });
  const replayOnly = { events: doors, invariants, games: 1, steps: 0 };

  test("is replayed first, and named if it fails", () => {
    const breach = leftOf(checkGame(inDebt, { ...replayOnly, recordings: { "bug.json": file } }));
    expect([breach.law, breach.source, eventsOf(breach.recording).length]).toEqual([
      "invariant",
      "bug.json",
      18,
    ]);
  });

  test("passes once the rules are right, though its checks no longer hold", () => {
    expect(checkGame(dungeon, { ...replayOnly, recordings: { file } })._tag).toBe("Right");
  });

  test("that cannot be read is named", () => {
    expect(
      leftOf(checkGame(dungeon, { ...replayOnly, recordings: { "notes.txt": "Hello" } })),
    ).toEqual({
      code: "unreadable",
      message: "notes.txt: The text is not a recording of dungeon.",
    });
  });
});

test.each([
  [{ invariant: {} }, /^checkGame has no option "invariant"/],
  [{ invariants: { fine: true } }, /^invariants\.fine must be a function/],
  [{ goals: () => true }, /^goals must be an object/],
  [{ steps: Infinity }, /^steps must be a whole number/],
  [{ games: 0 }, /^games must be a whole number, 1 or more/],
])("the options %o are refused", (given, message) => {
  expect(leftOf(checkGame(dungeon, { ...options, ...given })).message).toMatch(message);
});
