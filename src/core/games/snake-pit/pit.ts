import { none, some, type Option } from "fp-ts/Option";
import { draw, seeded, type Random } from "../../kit.js";
import {
  DIRECTIONS,
  directionTo,
  neighbour,
  OUTSIDE,
  placeOf,
  type Direction,
  type Field,
  type Place,
} from "./field.js";
import { countEmpty, EMPTY, gridOf, nthEmpty, read, write, type Grid } from "./grid.js";
import { DEFAULT_GROWTH, fieldOf, type Setup } from "./setup.js";

/** The field and all that is in it. */
export interface Pit {
  readonly field: Field;
  readonly grid: Grid;
  readonly snake: Snake;
  readonly apples: Apples;
}

interface Snake {
  readonly head: Place;
  readonly tail: Place;
  readonly length: number;
  readonly growing: number;
}

interface Apples {
  readonly left: number;
  readonly eaten: number;
  readonly growth: number;
  /** Present where eaten apples are replaced. */
  readonly random: Random | undefined;
  /** Where the last apple eaten was replaced, if it was. */
  readonly newest: Place | undefined;
}

// What a cell of the grid holds. Each cell behind the head points to the next one towards it, so
// the tail can follow without a list of the body. The head is not written when it moves, which
// leaves an apple under it to be eaten.
const WALL = 1;
const APPLE = 2;
const HEAD = 3;
const BODY = 4;

const pointing = (direction: Direction): number => BODY + DIRECTIONS.indexOf(direction);

/** The way to the head from a cell of the body. */
export const pointingAt = ({ grid }: Pit, place: Place): Direction | undefined => {
  const value = read(grid, place);
  return value >= BODY ? DIRECTIONS[value - BODY] : undefined;
};

const nextTowardsHead = (pit: Pit, place: Place): Place =>
  neighbour(pit.field, place, pointingAt(pit, place) ?? "up");

export const pitOf = (setup: Setup): Pit => {
  const field = fieldOf(setup);
  const values = Array.from({ length: field.rows * field.cols }, () => EMPTY);
  for (const wall of setup.walls ?? []) values[placeOf(field, wall)] = WALL;
  for (const apple of setup.apples) values[placeOf(field, apple)] = APPLE;
  const body = setup.snake.map((cell) => placeOf(field, cell));
  body.forEach((place, index) => {
    const direction = index > 0 && directionTo(field, place, body[index - 1] ?? OUTSIDE);
    values[place] = direction ? pointing(direction) : HEAD;
  });
  return {
    field,
    grid: gridOf(values),
    snake: { head: body[0] ?? 0, tail: body.at(-1) ?? 0, length: body.length, growing: 0 },
    apples: {
      left: setup.apples.length,
      eaten: 0,
      growth: setup.growth ?? DEFAULT_GROWTH,
      random: setup.respawn === undefined ? undefined : seeded(setup.respawn),
      newest: undefined,
    },
  };
};

export const headOf = (pit: Pit): Place => pit.snake.head;

export const isSnake = (pit: Pit, place: Place): boolean =>
  place === headOf(pit) || read(pit.grid, place) >= BODY;

export const isWall = (pit: Pit, place: Place): boolean =>
  place === OUTSIDE || read(pit.grid, place) === WALL;

export const hasApple = (pit: Pit, place: Place): boolean => read(pit.grid, place) === APPLE;

export const hasApplesLeft = (pit: Pit): boolean => pit.apples.left > 0;

const tailLeaves = ({ snake }: Pit, place: Place): boolean =>
  place === snake.tail && snake.growing === 0;

const isBlocked = (pit: Pit, place: Place): boolean =>
  isWall(pit, place) || (isSnake(pit, place) && !tailLeaves(pit, place));

/**
 * Moves the head one cell; `none` is a crash. A move is a direction, so no jump can be asked for.
 * Objects on this path are written out in full: a spread costs several times as much.
 */
export const move = (pit: Pit, direction: Direction): Option<Pit> => {
  const { field, snake, apples } = pit;
  const head = neighbour(field, snake.head, direction);
  if (isBlocked(pit, head)) return none;
  const grid = write(pit.grid, snake.head, pointing(direction));
  if (snake.growing > 0) {
    const grown = { head, tail: snake.tail, length: snake.length + 1, growing: snake.growing - 1 };
    return some({ field, grid, snake: grown, apples });
  }
  const moved = { head, tail: nextTowardsHead(pit, snake.tail), length: snake.length, growing: 0 };
  return some({ field, grid: write(grid, snake.tail, EMPTY), snake: moved, apples });
};

const respawn = (pit: Pit): Pit => {
  const { grid, apples } = pit;
  const room = apples.random ? countEmpty(grid) : 0;
  if (!apples.random || room === 0) return pit;
  const [index, random] = draw(apples.random, room);
  const newest = nthEmpty(grid, index);
  return {
    ...pit,
    grid: write(grid, newest, APPLE),
    apples: { ...apples, left: apples.left + 1, random, newest },
  };
};

/** Eats the apple under the head; `none` where none lies there. */
export const eat = (pit: Pit): Option<Pit> => {
  const { field, grid, snake, apples } = pit;
  if (!hasApple(pit, snake.head)) return none;
  return some(
    respawn({
      field,
      grid: write(grid, snake.head, HEAD),
      snake: { ...snake, growing: snake.growing + apples.growth },
      apples: { ...apples, left: apples.left - 1, eaten: apples.eaten + 1, newest: undefined },
    }),
  );
};

/** Head first. */
export const snakePlaces = (pit: Pit): readonly Place[] => {
  const places = [pit.snake.tail];
  for (let place = pit.snake.tail; places.length < pit.snake.length; places.push(place)) {
    place = nextTowardsHead(pit, place);
  }
  return places.reverse();
};

/** In row order. */
export const applePlaces = (pit: Pit): readonly Place[] => {
  const places: Place[] = [];
  const size = pit.field.rows * pit.field.cols;
  for (let place = 0; place < size && places.length < pit.apples.left; place++) {
    if (hasApple(pit, place)) places.push(place);
  }
  return places;
};
