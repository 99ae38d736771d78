import type { Work } from "../../../kit.js";
import type { Place } from "../field.js";
import type { Pit } from "../pit.js";
import type { Board } from "./board.js";
import { roller, type Roll } from "./chance.js";
import { LaidTour } from "./laid-tour.js";
import { Order, overCuts } from "./order.js";
import { sitesOf, type Sites } from "./sites.js";

/** Costs are in 64ths of a tick, so that a low temperature is still a whole number. */
const TICK = 64;

/** From the start of a phase to its end. */
type Schedule = readonly [start: number, end: number];

// Temperatures are in 64ths of the mean distance between neighbouring sites.
const ORDER_TEMPERATURE: Schedule = [24, 4];
const ROUTE_TEMPERATURE: Schedule = [10, 3];
const CRASH_COST: Schedule = [2 * TICK, 10 * TICK];

const STEPS_PER_YIELD = 1024;

const interpolate = ([start, end]: Schedule, done: number, steps: number): number =>
  start + Math.floor(((end - start) * done) / steps);

/** How much worse a change may be. Leading zeros stand in for a logarithm, which engines round apart. */
const threshold = (temperature: number, roll: Roll): number =>
  (temperature * (16 * (Math.clz32(roll(1 << 16)) - 16) + roll(16))) >> 4;

/** The mean distance from a site to its second nearest, in 64ths: about a short tour's mean leg. */
const spacing = ({ places, between, nearest }: Sites): number => {
  const apart = (near: readonly number[], site: number): number =>
    between[site * places.length + (near[1] ?? near[0]!)]!;
  const total = nearest.reduce((sum, near, site) => sum + apart(near, site), 0);
  return Math.floor((total * TICK) / places.length);
};

/** Anneals the order alone, as if the snake had no body. */
function* annealOrder(order: Order, scale: number, steps: number, roll: Roll): Work<void> {
  const annealAt = (temperature: number): void => {
    for (let step = 0; step < STEPS_PER_YIELD; step++) {
      const change = order.propose(roll(order.last + 1));
      const loss = (change.joins - overCuts(change, order.legs)) * TICK;
      if (loss <= 0 || loss <= threshold(temperature, roll)) order.apply(change);
    }
  };
  for (let done = 0; done < steps; done += STEPS_PER_YIELD) {
    annealAt(Math.floor((scale * interpolate(ORDER_TEMPERATURE, done, steps)) / TICK));
    yield;
  }
}

/** Anneals the order and the legs together, and gives the shortest trail seen that has no crash. */
function* annealRoute(
  laid: LaidTour,
  order: Order,
  scale: number,
  steps: number,
  roll: Roll,
): Work<readonly Place[] | undefined> {
  let best: readonly Place[] | undefined;
  let proposals = 0;
  const remember = (): void => {
    const { places, ticks, crashes } = laid.trail;
    if (crashes === 0 && (!best || ticks < best.length)) best = places.slice(1, ticks + 1);
  };
  const tryChange = (temperature: number, crashCost: number): void => {
    const { trail, culprits } = laid;
    const isRepair = culprits.length > 0 && roll(4) === 0;
    const stop = isRepair ? culprits[roll(culprits.length)]! + roll(2) : roll(order.last + 1);
    const change = order.propose(Math.min(stop, order.last));
    const allowed = threshold(temperature, roll);
    // Most changes fail even if their legs go straight and end every crash that they had a part in.
    const curable = Math.min(overCuts(change, laid.blame), trail.crashes);
    const atBest = (change.joins - overCuts(change, laid.legs)) * TICK - curable * crashCost;
    if (atBest > allowed) return;
    // Laying an innocent leg again is always allowed and seldom helps, so it is seldom worth the time.
    if (change.c - change.a <= 1 && atBest === 0 && roll(8) > 0) return;
    const trial = laid.try(change);
    const loss = (trial.ticks - trail.ticks) * TICK + (trial.crashes - trail.crashes) * crashCost;
    if (loss > allowed) return;
    laid.keep(change);
    remember();
  };
  remember();
  for (let done = 0; done < steps; done = proposals + laid.steps) {
    const temperature = Math.floor((scale * interpolate(ROUTE_TEMPERATURE, done, steps)) / TICK);
    const crashCost = interpolate(CRASH_COST, done, steps);
    const end = done + STEPS_PER_YIELD;
    for (; proposals + laid.steps < end; proposals++) tryChange(temperature, crashCost);
    yield;
  }
  return best;
}

/** A short way to every apple that never meets the body, if one is found within the steps. */
export function* findTour(
  board: Board,
  pit: Pit,
  steps: number,
): Work<readonly Place[] | undefined> {
  const sites = yield* sitesOf(board, pit);
  if (sites.places.length === 1) return undefined;
  const roll = roller(0);
  const order = new Order(sites, roll);
  const scale = spacing(sites);
  // The order alone is quick to anneal, and gives the costlier phase a good start.
  const orderSteps = Math.floor(steps / 3);
  yield* annealOrder(order, scale, orderSteps, roll);
  const laid = new LaidTour(board, pit, sites, order, roll);
  yield* laid.lay();
  return yield* annealRoute(laid, order, scale, steps - orderSteps, roll);
}
