// SnakePit as the rules read, with no thought for speed and no code shared with the product.

const STEP = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const BACK = { up: "down", down: "up", left: "right", right: "left" };

const same = (a) => (b) => a[0] === b[0] && a[1] === b[1];

export const naiveFnv1a = (text: string): bigint =>
  text
    .split("")
    .reduce(
      (hash, unit) => ((hash ^ BigInt(unit.charCodeAt(0))) * 16777619n) % 2n ** 32n,
      2166136261n,
    );

/** The generator, written from docs/reference/formats.md alone. */
export const naiveDice = (seed: string) => {
  const wrap = (value: bigint) => BigInt.asUintN(64, value);
  const rotate = (value: bigint, bits: bigint) => wrap(value << bits) | (value >> (64n - bits));
  const word = (index: number) => naiveFnv1a(`${index}${seed}`);
  let [a, b] = [(word(0) << 32n) | word(1), (word(2) << 32n) | word(3)];
  const next = () => {
    const output = BigInt.asUintN(32, a + b);
    const mixed = a ^ b;
    [a, b] = [rotate(a, 24n) ^ mixed ^ wrap(mixed << 16n), rotate(mixed, 37n)];
    return output;
  };
  for (let round = 0; round < 16; round++) next();
  return (bound: number) => Number((next() * BigInt(bound)) >> 32n);
};

export const naiveSnakePit = (setup) => {
  const { rows, cols, growth = 2, wrap = false, walls = [] } = setup;
  const roll = setup.respawn === undefined ? undefined : naiveDice(setup.respawn);
  const beyond = ([row, col], direction) => {
    const cell = [row + STEP[direction][0], col + STEP[direction][1]];
    return wrap ? [(cell[0] + rows) % rows, (cell[1] + cols) % cols] : cell;
  };
  let { snake, apples } = setup;
  let direction = Object.keys(STEP).find((way) => same(beyond(snake[1], way))(snake[0]))!;
  let [status, applesEaten, ticks, growing] = ["ready", 0, 0, 0];
  const queued: string[] = [];

  const respawn = () => {
    const taken = [...snake, ...walls, ...apples];
    const free = Array.from({ length: rows * cols }, (_, n) => [
      Math.floor(n / cols),
      n % cols,
    ]).filter((cell) => !taken.some(same(cell)));
    if (free.length > 0) apples = [...apples, free[roll!(free.length)]];
  };

  const tick = () => {
    ticks++;
    direction = queued.shift() ?? direction;
    const target = beyond(snake[0], direction);
    const body = growing > 0 ? snake : snake.slice(0, -1);
    const isOutside = target[0] < 0 || target[0] >= rows || target[1] < 0 || target[1] >= cols;
    if (isOutside || walls.some(same(target)) || body.some(same(target))) {
      status = "lost";
      return;
    }
    snake = [target, ...body];
    growing = Math.max(0, growing - 1);
    if (!apples.some(same(target))) return;
    apples = apples.filter((apple) => !same(target)(apple));
    applesEaten++;
    growing += growth;
    if (roll) respawn();
    if (apples.length === 0) status = "won";
  };

  const play = (event) => {
    if (event.type === "start" && ["ready", "paused"].includes(status)) status = "playing";
    else if (status !== "playing") return;
    if (event.type === "pause") status = "paused";
    if (event.type === "tick") tick();
    const last = queued.at(-1) ?? direction;
    if (
      event.type === "turn" &&
      queued.length < 2 &&
      ![last, BACK[last]].includes(event.direction)
    ) {
      queued.push(event.direction);
    }
  };

  const snapshot = () => ({
    ...{ status, score: applesEaten * 10, applesEaten, ticks, direction, queued: [...queued] },
    ...{ growing, snake, apples: apples.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]) },
  });
  return { play, snapshot };
};
