import { defineGame, flag, object, oneOf, variants, wholeNumber } from "rewind-arcade/kit";

export const [WIDTH, HEIGHT, RADIUS] = [400, 440, 5];
export const BRICK = { width: 40, height: 20, top: 40, perRow: 10 };
export const PADDLE = { half: 36, y: 410 };
/** For how many ticks the pieces of a brick fly. */
export const SHARD_TICKS = 30;
const [KEY_SPEED, AIM_SPEED, FIRST_SPEED, TOP_SPEED] = [7, 18, 4.2, 7];

/** A digit is a brick, and the hits that it takes. */
const LEVELS = {
  sunrise: "...1111... ..111111.. .11111111. 1111111111",
  bridge: "2222222222 1111111111 11.1111.11 1...11...1 1...11...1",
  hourglass: "2111111112 .21111112. ..211112.. ....33.... ..1....1.. .1..11..1. 1111111111",
  vault: "3222222223 2........2 2.111111.2 2.111111.2 2........2 3222..2223",
};
const level = oneOf(["sunrise", "bridge", "hourglass", "vault"]);

export interface State {
  readonly status: "playing" | "won" | "lost";
  readonly bricks: readonly number[];
  readonly shards: readonly Readonly<{ cell: number; age: number }>[];
  /** The ball's angle is in radians, clockwise from straight up. Until it is served it has no speed. */
  readonly ball: Readonly<{ x: number; y: number; angle: number; speed: number }>;
  readonly paddle: number;
  /** Where a pointer last asked for the paddle, unless a key has been pressed since. */
  readonly aim: number | null;
  readonly left: boolean;
  readonly right: boolean;
  readonly lives: number;
  readonly score: number;
  /** The bricks broken since the ball left the paddle. Each is worth more than the last, up to five. */
  readonly streak: number;
}

const clamp = (value: number, least: number, most: number) =>
  Math.max(least, Math.min(value, most));
const resting = (x: number, angle: number) => ({ x, y: PADDLE.y - RADIUS, angle, speed: 0 });

const slide = (state: State): State => {
  const { paddle: from, aim, left, right, ball } = state;
  const byKeys = KEY_SPEED * (Number(right) - Number(left));
  const step = byKeys || clamp((aim ?? from) - from, -AIM_SPEED, AIM_SPEED);
  const paddle = clamp(from + step, PADDLE.half, WIDTH - PADDLE.half);
  if (paddle === from) return state;
  return { ...state, paddle, ball: ball.speed ? ball : resting(paddle, Math.sign(step) * 0.4) };
};

const hit = (state: State, cell: number): State => {
  const bricks = state.bricks.map((hits, at) => (at === cell ? hits - 1 : hits));
  if (bricks[cell]) return { ...state, bricks };
  const [streak, isWon] = [Math.min(state.streak + 1, 5), !bricks.some(Boolean)];
  const score = state.score + 10 * streak + (isWon ? 100 * state.lives : 0);
  const shards = isWon ? [] : [...state.shards, { cell, age: 0 }];
  return { ...state, status: isWon ? "won" : "playing", bricks, shards, score, streak };
};

/** Moves the ball along one axis, or turns it to `rebound` if a wall or a brick is in the way. */
const advance = (state: State, dx: number, dy: number, rebound: number): State => {
  const { ball } = state;
  const [x, y] = [ball.x + dx + Math.sign(dx) * RADIUS, ball.y + dy + Math.sign(dy) * RADIUS];
  const turned = { ...state, ball: { ...ball, angle: rebound } };
  if (x < 0 || x >= WIDTH || y < 0) return turned;
  const cell =
    Math.floor((y - BRICK.top) / BRICK.height) * BRICK.perRow + Math.floor(x / BRICK.width);
  if (state.bricks[cell]) return hit(turned, cell);
  return { ...state, ball: { ...ball, x: ball.x + dx, y: ball.y + dy } };
};

const fly = (start: State): State => {
  const { angle, speed } = start.ball;
  const across = advance(start, speed * Math.sin(angle), 0, -angle);
  const state = advance(across, 0, -speed * Math.cos(angle), Math.PI - across.ball.angle);
  const { ball, paddle, lives } = state;
  const offset = (ball.x - paddle) / (PADDLE.half + RADIUS);
  if (Math.cos(ball.angle) < 0 && Math.abs(ball.y - PADDLE.y) <= RADIUS && Math.abs(offset) <= 1) {
    // The further from the paddle's middle, the flatter the ball leaves it.
    const bounced = { angle: Math.asin(offset * 0.87), speed: Math.min(speed + 0.12, TOP_SPEED) };
    return { ...state, ball: { ...ball, ...bounced }, streak: 0 };
  }
  if (ball.y < HEIGHT + RADIUS) return state;
  if (lives === 1) return { ...state, status: "lost", lives: 0 };
  return {
    ...state,
    ball: resting(paddle, ball.x < paddle ? -0.4 : 0.4),
    lives: lives - 1,
    streak: 0,
  };
};

/** While nothing moves this gives the very same state, so the wait for a serve is not there to rewind. */
const tick = (before: State): State => {
  const state = before.ball.speed ? fly(slide(before)) : slide(before);
  if (state.shards.length === 0) return state;
  const shards = state.shards.map(({ cell, age }) => ({ cell, age: age + 1 }));
  return { ...state, shards: shards.filter(({ age }) => age < SHARD_TICKS) };
};

export const bricks = defineGame({
  name: "bricks",
  setup: object({ level, degrees: wholeNumber(-30, 30) }),
  event: variants({
    tick: {},
    serve: {},
    left: { isDown: flag },
    right: { isDown: flag },
    aim: { x: wholeNumber(0, WIDTH) },
  }),
  defaults: { level: "sunrise" },
  options: object({ level }),
  deal: (random, options) => ({ level: options.level, degrees: random.below(61) - 30 }),
  init: (setup): State => ({
    status: "playing",
    bricks: [...LEVELS[setup.level].replaceAll(" ", "")].map((mark) => Number(mark) || 0),
    ball: resting(WIDTH / 2, (setup.degrees * Math.PI) / 180),
    ...{ paddle: WIDTH / 2, aim: null, left: false, right: false },
    ...{ shards: [], lives: 3, score: 0, streak: 0 },
  }),
  update: (state, event) => {
    if (event.type === "tick") return tick(state);
    if (event.type === "aim") return event.x === state.aim ? state : { ...state, aim: event.x };
    if (event.type !== "serve") return { ...state, [event.type]: event.isDown, aim: null };
    return state.ball.speed ? state : { ...state, ball: { ...state.ball, speed: FIRST_SPEED } };
  },
  tickMs: () => 1000 / 60,
  isMove: ({ type }) => type === "serve",
  score: (state) => state.score,
  moments: (before, _, after) => {
    if (after.lives < before.lives) return [{ type: "missed" }];
    if (after.score > before.score) return [{ type: `broke-${after.streak}` }];
    if (after.bricks !== before.bricks) return [{ type: "cracked" }];
    const isReturned = after.ball.speed && after.ball.y > PADDLE.y - 2 * RADIUS;
    return isReturned && Math.cos(after.ball.angle) > 0 && Math.cos(before.ball.angle) < 0
      ? [{ type: "bounced" }]
      : [];
  },
});
