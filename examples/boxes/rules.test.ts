import { checkGame } from "rewind-arcade/kit";
import { expect, test } from "vitest";
import { levels } from "./levels.js";
import { boxes } from "./rules.js";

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

test.for(["@$./--", "-$./---", "@$$/.--", "@$./-x-"])("the plan %s is refused", (plan) => {
  expect(boxes.deal("", { plan })).toMatchObject({ left: { code: "invalid" } });
});

test("best moves win a level in its par", () => {
  let state = boxes.init(levels.pair);
  for (let count = 0; count < 16; count++) state = boxes.update(state, boxes.bestMove(state)!);
  expect(boxes.snapshot(state).status).toBe("won");
});

test("random games keep the kit's laws", () => {
  const result = checkGame(boxes, { games: 10, length: 100 });
  expect(result).toMatchObject({ right: { reached: ["playing", "won"] } });
});
