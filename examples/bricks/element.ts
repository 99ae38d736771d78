import { css, defineElement, html, nothing } from "rewind-arcade/kit/element";
import { BRICK, bricks, HEIGHT, PADDLE, RADIUS, SHARD_TICKS, WIDTH, type State } from "./rules.js";

type Pen = CanvasRenderingContext2D;

const left = (isDown: boolean) => ({ type: "left", isDown }) as const;
const right = (isDown: boolean) => ({ type: "right", isDown }) as const;
const serve = { type: "serve" } as const;

/** A rounded box, by its middle. */
const box = (pen: Pen, x: number, y: number, width: number, height: number, radius = 4) => {
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, radius);
  pen.fill();
};

/** Takes up a brick's colour, and gives its middle. */
const brickAt = (pen: Pen, cell: number) => {
  const [row, col] = [Math.floor(cell / BRICK.perRow), cell % BRICK.perRow];
  pen.fillStyle = `hsl(${345 + row * 32} 85% 64%)`;
  return [(col + 0.5) * BRICK.width, BRICK.top + (row + 0.5) * BRICK.height] as const;
};

/** The pieces are in the state, so in a rewind they fly back together. */
const drawBricks = (pen: Pen, { bricks, shards }: State, fraction: number) => {
  bricks.forEach((hits, cell) => {
    if (hits === 0) return;
    const [x, y] = brickAt(pen, cell);
    box(pen, x, y, BRICK.width - 3, BRICK.height - 3);
    pen.fillStyle = "#14142b";
    for (let dot = 0; hits > 1 && dot < hits; dot++) box(pen, x + 8 * dot - 4 * hits + 4, y, 4, 4);
  });
  for (const { cell, age } of shards) {
    const [[x, y], time] = [brickAt(pen, cell), age - 1 + fraction];
    const size = 9 * (1 - time / SHARD_TICKS);
    for (let piece = 0; piece < 8; piece++) {
      const [dx, dy] = [(piece % 4) - 1.5, Math.floor(piece / 4) - 0.5];
      box(pen, x + dx * (9 + time), y + dy * (9 + 2 * time) + 0.07 * time * time, size, size, 1);
    }
  }
};

const drawPlayer = (pen: Pen, ink: string, state: State, previous = state, fraction = 1) => {
  const between = (from: number, to: number) => from + (to - from) * fraction;
  const { ball } = state;
  const was = previous.lives === state.lives ? previous.ball : ball;
  const [x, y] = [between(was.x, ball.x), between(was.y, ball.y)];
  pen.fillStyle = ink;
  box(pen, between(previous.paddle, state.paddle), PADDLE.y + 5, 2 * PADDLE.half, 10, 5);
  // Dots trail a ball in flight, which shows its course in a pause, and point the way of a serve.
  for (let dot = 0; dot < 6; dot++) {
    const [far, size] = [dot * (-1.7 * ball.speed || 13), (2 * RADIUS) / (1 + dot * 0.7)];
    box(pen, x + far * Math.sin(ball.angle), y - far * Math.cos(ball.angle), size, size, size);
  }
};

/** Its paddle is outlined a size larger, so that it shows even where the player's covers it. */
const drawGhost = (pen: Pen, ghost: State) => {
  drawPlayer(pen, "#a5b4fc88", ghost);
  pen.strokeStyle = "#a5b4fc";
  pen.setLineDash([4, 3]);
  pen.beginPath();
  pen.roundRect(ghost.paddle - PADDLE.half - 4, PADDLE.y - 4, 2 * PADDLE.half + 8, 18, 9);
  pen.stroke();
};

export const BrickGame = defineElement("brick-game", bricks, {
  canvas: {
    width: WIDTH,
    height: HEIGHT,
    draw: (pen, { state, previous, fraction, race }) => {
      drawBricks(pen, state, fraction);
      race?.ghosts.forEach((ghost) => drawGhost(pen, ghost));
      drawPlayer(pen, "#fff", state, previous, fraction);
    },
  },
  view: ({ state: { ball, lives }, canPlay, messages }) =>
    canPlay && !ball.speed ? html`<p>${lives < 3 ? messages.missed : messages.serve}</p>` : nothing,
  held: { ArrowLeft: left, ArrowRight: right, KeyA: left, KeyD: right },
  keys: { " ": serve, ArrowUp: serve },
  // A lift serves only if the ball has rested since the press. One that follows a miss is a reach for Rewind.
  local: {
    init: false,
    update: (_: boolean, liftServes: boolean) => liftServes,
    afterChange: (liftServes, { state }) => liftServes && !state.ball.speed,
  },
  pointer: ({ x, gesture }, { state, local: liftServes, send }) => {
    if (gesture === "press") send(!state.ball.speed);
    const isLift = gesture === "tap" || gesture === "release";
    return isLift && liftServes ? serve : { type: "aim", x: Math.round(x) };
  },
  stats: ({ state, messages }) => ({
    [messages.score]: state.score,
    [messages.balls]: state.lives,
  }),
  announce: ({ state, messages }) => `${messages.balls}: ${state.lives}`,
  sounds: {
    ...Object.fromEntries([523, 587, 659, 784, 880].map((hz, at) => [`broke-${at + 1}`, [hz]])),
    ...{ bounced: [262], cracked: [392], missed: [196, 147] },
    ...{ won: [523, 659, 784, 1047], lost: [196, 147, 98] },
  },
  messages: {
    name: "Bricks",
    board: "Court. Left and Right move the paddle, Up serves, P pauses and B rewinds.",
    lost: "Out of balls",
    score: "Score",
    balls: "Balls",
    serve: "Tap, click or press ↑ to serve",
    missed: "Serve again, or rewind and save it",
  },
  styles: css`
    :host {
      max-width: var(--widest, 560px);
    }
    canvas {
      border-radius: 8px;
      background: linear-gradient(#14142b, #2b2347);
    }
    [part="board"] p {
      margin-top: 20cqh;
      padding: 0.2em 0.7em;
      border-radius: 1em;
      background: #14142b;
      color: #d7daf5;
      font-size: min(1em, 4.2cqmin);
    }
  `,
});
