import "rewind-arcade/vitest";
import { expect, test } from "vitest";
import recorded from "./recording.json?raw";
import { BRICK, bricks, PADDLE, WIDTH, type State } from "./rules.js";

const start = bricks.init({ level: "sunrise", degrees: 0 });

const afterTicks = (state: State, count: number): State =>
  count === 0 ? state : afterTicks(bricks.update(state, { type: "tick" }), count - 1);

const falling = (x: number): State => ({
  ...start,
  ball: { x, y: PADDLE.y - 12, angle: Math.PI, speed: 5 },
});

test("a recorded game replays, and a judge accepts it", () => {
  expect(bricks.judge(recorded, { seed: "example" })).toMatchObject({
    right: { snapshot: { status: "won", score: 780 } },
  });
});

test("the paddle moves for as long as a key is held, and a key overrules the pointer", () => {
  const aimed = bricks.update(start, { type: "aim", x: 300 });
  expect(afterTicks(aimed, 20).paddle).toBe(300);
  const moved = afterTicks(bricks.update(aimed, { type: "left", isDown: true }), 10);
  expect(afterTicks(bricks.update(moved, { type: "left", isDown: false }), 10).paddle).toBe(130);
});

test("the ball leaves the paddle at an angle that grows from its middle", () => {
  const degrees = [170, 200, 215, 240].map((x) =>
    Math.round((afterTicks(falling(x), 2).ball.angle * 180) / Math.PI),
  );
  expect(degrees).toEqual([-40, 0, 19, 58]);
});

test("a miss costs a ball, and the wait for the next serve adds nothing to the log", () => {
  const missed = afterTicks(falling(20), 12);
  expect(missed).toMatchObject({ lives: 2, ball: { x: 200, speed: 0 } });
  expect(afterTicks(missed, 1)).toBe(missed);
  expect(afterTicks({ ...falling(20), lives: 1 }, 12).status).toBe("lost");
});

test.for(["sunrise", "bridge", "hourglass", "vault"] as const)("%s can be won", (level) => {
  let state = bricks.update(bricks.init({ level, degrees: 10 }), { type: "serve" });
  for (let ticks = 0; state.status === "playing" && ticks < 60_000; ticks++) {
    const x = Math.round(state.ball.x + 25 * Math.sin(ticks / 100));
    state = afterTicks(bricks.update(state, { type: "aim", x }), 1);
  }
  expect(state).toMatchObject({ status: "won", lives: 3 });
});

test.for(["sunrise", "vault"] as const)("no game on %s breaks a law or an invariant", (level) => {
  const aims = Array.from({ length: 21 }, (_, at) => ({ type: "aim", x: at * 20 }) as const);
  const keys = [true, false].flatMap(
    (isDown) =>
      [
        { type: "left", isDown },
        { type: "right", isDown },
      ] as const,
  );
  expect(bricks).toPassCheckGame({
    events: [{ type: "serve" }, ...aims, ...keys],
    options: { level },
    games: 5,
    steps: 300_000,
    invariants: {
      "the ball stays between the walls": ({ ball }) =>
        ball.x >= 0 && ball.x <= WIDTH && ball.y >= 0,
      "the ball is never inside a brick": ({ ball: { x, y }, bricks: hits }) =>
        !hits[
          Math.floor((y - BRICK.top) / BRICK.height) * BRICK.perRow + Math.floor(x / BRICK.width)
        ],
      "the paddle stays on the board": ({ paddle }) =>
        paddle >= PADDLE.half && paddle <= WIDTH - PADDLE.half,
      "the last brick wins": (state) =>
        (state.status === "won") === state.bricks.every((hits) => hits === 0),
      "the last life loses": ({ status, lives }) => (status === "lost") === (lives === 0),
    },
    goals: {
      "three bricks break in one flight": ({ streak }) => streak === 3,
      "the last life is lost": ({ lives }) => lives === 0,
      ...(level === "sunrise" && {
        "the wall is cleared": ({ status }: State) => status === "won",
      }),
    },
  });
});
