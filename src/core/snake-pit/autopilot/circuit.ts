import type { Work } from "../../work.js";
import { isSnake, snakePlaces } from "../pit.js";
import type { Board } from "./board.js";
import { roller, type Roll } from "./chance.js";
import { findArc, isComplete, isLongEnough, sceneOf, widen, type Arc } from "./loop.js";
import { eaten, follow, isOver, type Run } from "./run.js";

/** A snake going round a loop, which widens as the body moves out of the way. */
export interface Circuit {
  readonly board: Board;
  readonly roll: Roll;
  readonly run: Run;
  /** Absent once the game is over, or where no loop was found. */
  readonly arc: Arc | undefined;
  /** The loop is complete. If it misses no place, going round it wins, whatever is dealt. */
  readonly settled: boolean;
  /** Ticks since an apple was eaten. */
  readonly hunger: number;
}

/** Laps without an apple, after which the rest are taken to be out of reach. */
const HUNGRY_LAPS = 4;

export function* joinCircuit(board: Board, run: Run, seed = 0): Work<Circuit> {
  const roll = roller(seed);
  const scene = sceneOf(board, run.state.pit, roll);
  const arc = isOver(run) ? undefined : yield* findArc(scene);
  return { board, roll, run, arc, settled: !!arc && isComplete(scene, arc), hunger: 0 };
}

/** What is left ahead of the head, on the same loop, once it has gone from `before` to `after`. */
const arcAfter = (arc: Arc, before: Run, after: Run): Arc => {
  const body = snakePlaces(before.state.pit);
  const loop = [...arc, ...body.slice(1, body.indexOf(arc.at(-1)!)).reverse()];
  const ticks = after.route.length - before.route.length;
  const turned = [...loop.slice(ticks), ...loop.slice(0, ticks)];
  const exit = turned.findIndex((place, index) => index > 0 && isSnake(after.state.pit, place));
  return turned.slice(0, exit + 1);
};

function* advance(circuit: Circuit, arc: Arc): Work<Circuit> {
  const { board, roll, run: before } = circuit;
  const gap = arc.length - 2;
  const ticks = Math.max(1, circuit.settled ? gap : gap >> 1);
  const run = yield* follow(before, arc.slice(1, 1 + ticks));
  if (isOver(run)) return { ...circuit, run, arc: undefined };
  yield;
  const scene = sceneOf(board, run.state.pit, roll);
  const wider = yield* widen(scene, arcAfter(arc, before, run));
  const next = isLongEnough(scene, wider) ? wider : ((yield* findArc(scene)) ?? wider);
  const hunger = eaten(run) > eaten(before) ? 0 : circuit.hunger + ticks;
  return { board, roll, run, arc: next, settled: isComplete(scene, next), hunger };
}

export const isStuck = ({ board, arc, hunger }: Circuit): boolean =>
  !arc || hunger > HUNGRY_LAPS * board.floor;

/** Goes round until that is enough, the game is over, or nothing more is being eaten. */
export function* circle(start: Circuit, isEnough: (circuit: Circuit) => boolean): Work<Circuit> {
  let circuit = start;
  while (circuit.arc && !isStuck(circuit) && !isEnough(circuit)) {
    circuit = yield* advance(circuit, circuit.arc);
  }
  return circuit;
}
