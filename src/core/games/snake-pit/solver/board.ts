import { DIRECTIONS, neighbour, OUTSIDE, type Place } from "../field.js";
import { isWall, snakePlaces, type Pit } from "../pit.js";

/** What never changes during a game, in the form that searches read fastest. */
export interface Board {
  readonly size: number;
  /** Each place's neighbours, in the order of `DIRECTIONS`; `OUTSIDE` for a wall. */
  readonly links: Int16Array;
  /** How many places are not wall. */
  readonly floor: number;
  /** How many of those a loop must miss, since it steps on a chessboard's two colours in turn. */
  readonly spare: number;
}

export const SIDES = DIRECTIONS.length;

/** Stands for a distance where there is no way. */
export const UNREACHABLE = 0x7fff;

export const boardOf = (pit: Pit): Board => {
  const { rows, cols, wrap } = pit.field;
  const size = rows * cols;
  const links = new Int16Array(size * SIDES).fill(OUTSIDE);
  let floor = 0;
  let imbalance = 0;
  for (let place = 0; place < size; place++) {
    if (isWall(pit, place)) continue;
    floor++;
    imbalance += (Math.floor(place / cols) + (place % cols)) % 2 === 0 ? 1 : -1;
    for (let side = 0; side < SIDES; side++) {
      const next = neighbour(pit.field, place, DIRECTIONS[side]!);
      if (!isWall(pit, next)) links[place * SIDES + side] = next;
    }
  }
  const coloursMeet = wrap && (rows % 2 === 1 || cols % 2 === 1);
  return { size, links, floor, spare: coloursMeet ? 0 : Math.abs(imbalance) };
};

export const beside = ({ links }: Board, place: Place, side: number): Place =>
  links[place * SIDES + side]!;

export const neighbours = (board: Board, place: Place): readonly Place[] => {
  const found: Place[] = [];
  for (let side = 0; side < SIDES; side++) {
    if (beside(board, place, side) !== OUTSIDE) found.push(beside(board, place, side));
  }
  return found;
};

/** For each place, the first tick on which the head may enter it, if no more apples are eaten. */
export const releaseTimes = (board: Board, pit: Pit): Int32Array => {
  const release = new Int32Array(board.size);
  const { length, growing } = pit.snake;
  snakePlaces(pit).forEach((place, index) => {
    // Even a snake of two, whose neck moves away at once, cannot turn back.
    release[place] = Math.max(length - index + growing, index < 2 ? 3 - index : 0);
  });
  return release;
};

/** Shortest ways from one place to all the others. */
export interface ShortestPaths {
  readonly distance: Int16Array;
  /** The places reached, nearest first. */
  readonly reached: Int16Array;
  readonly previous: Int16Array;
}

export const shortestPaths = (
  board: Board,
  from: Place,
  mayEnter: (place: Place, tick: number) => boolean,
): ShortestPaths => {
  const distance = new Int16Array(board.size).fill(UNREACHABLE);
  const previous = new Int16Array(board.size);
  const reached = new Int16Array(board.size);
  distance[from] = 0;
  reached[0] = from;
  let count = 1;
  for (let done = 0; done < count; done++) {
    const place = reached[done]!;
    const tick = distance[place]! + 1;
    for (let side = 0; side < SIDES; side++) {
      const next = beside(board, place, side);
      if (next === OUTSIDE || distance[next] !== UNREACHABLE || !mayEnter(next, tick)) continue;
      distance[next] = tick;
      previous[next] = place;
      reached[count++] = next;
    }
  }
  return { distance, previous, reached: reached.subarray(0, count) };
};

/** The way to a place that was reached, without the place that it started from. */
export const wayTo = ({ distance, previous }: ShortestPaths, end: Place): readonly Place[] => {
  const way: Place[] = [];
  for (let place = end; distance[place]! > 0; place = previous[place]!) way.push(place);
  return way.reverse();
};
