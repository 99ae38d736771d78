import "rewind-arcade/vitest";
import { expect, test } from "vitest";
import { levels } from "./levels.js";
import { isWall } from "./plan.js";
import { boxes, STEPS } from "./rules.js";
import { hasStuckBox } from "./stuck.js";

const right = { type: "step", to: "right" } as const;

test("the porter pushes a box onto its goal, and wins", () => {
  const pushed = boxes.update(boxes.init({ plan: "@$./---" }), right);
  expect(boxes.snapshot(pushed)).toEqual({ status: "won", porter: 1, boxes: [2] });
});

test.for(["@#$./----", "@$#./----", "@$$-/..--", "-.@$/----"])(
  "nothing gives way in %s",
  (plan) => {
    const state = boxes.init({ plan });
    expect(boxes.update(state, right)).toBe(state);
  },
);

test.for([
  ["@$./--", "has rows of unequal length"],
  ["-$./---", "has no porters, and it needs one"],
  ["@$$/.--", "has 2 boxes but 1 goal"],
  ["@$./-x-", 'has "x" in row 2'],
  [`@$.${"-".repeat(48)}/---`, "is 51 cells wide, and the most is 50"],
  [`@$.${"/---".repeat(50)}`, "is 51 cells tall, and the most is 50"],
])("the plan %s is refused, since it %s", ([plan, cause]) => {
  const message = expect.stringContaining(`The plan ${cause}`);
  expect(boxes.deal("", { plan })).toMatchObject({ left: { code: "invalid", message } });
});

test("best moves win a level in its par", () => {
  let state = boxes.init(levels.pair);
  for (let count = 0; count < 16; count++) state = boxes.update(state, boxes.bestMove(state)!);
  expect(boxes.snapshot(state).status).toBe("won");
});

test.for([
  ["in a corner", "$-@/-$./--."],
  ["along a wall with no goal", "-$-@/----/-.--"],
  ["in a square of boxes", "------/-$$-../-$$-../---@--"],
])("a box %s is stuck", ([, plan]) => {
  expect(hasStuckBox(boxes.init({ plan }))).toBe(true);
});

test.for(["pair", "pantry"] as const)("no game in the %s breaks a law or an invariant", (id) => {
  expect(boxes).toPassCheckGame({
    // A player makes the bad pushes too, which `moves` leaves out.
    events: STEPS,
    options: levels[id],
    games: 5,
    length: 100,
    steps: 100_000,
    invariants: {
      "no two pieces share a cell": (state) =>
        new Set([state.porter, ...state.boxes]).size === state.boxes.length + 1,
      "nothing is in a wall": (state) =>
        ![state.porter, ...state.boxes].some((cell) => isWall(state.plan, cell)),
    },
    goals: {
      "every box is stored": (state) => boxes.snapshot(state).status === "won",
      "a box gets stuck": hasStuckBox,
    },
  });
});
