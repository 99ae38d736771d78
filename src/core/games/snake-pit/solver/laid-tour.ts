import type { Work } from "../../../kit.js";
import type { Pit } from "../pit.js";
import type { Board } from "./board.js";
import type { Roll } from "./chance.js";
import { piecesOf, type Change, type Order } from "./order.js";
import { Router } from "./router.js";
import type { Sites } from "./sites.js";
import { Trail } from "./trail.js";

/** A tour with its legs laid, crashes and all, and room to try out one change to it. */
export class LaidTour {
  trail: Trail;
  /** The ticks that each leg takes. */
  readonly legs: Int32Array;
  /** The crashes that each leg has a part in. */
  readonly blame: Int32Array;
  /** A leg for each such part. */
  culprits: readonly number[] = [];
  private trial: Trail;
  private ticksTried = 0;
  private readonly router: Router;

  constructor(
    board: Board,
    pit: Pit,
    private readonly sites: Sites,
    private readonly order: Order,
    roll: Roll,
  ) {
    this.trail = new Trail(board, pit);
    this.trial = new Trail(board, pit);
    this.router = new Router(board, roll);
    this.legs = new Int32Array(order.last + 1);
    this.blame = new Int32Array(order.last + 1);
  }

  /** The work done so far, in steps: each takes about as long as proposing a change. */
  get steps(): number {
    return this.router.effort + (this.ticksTried >> 4);
  }

  *lay(): Work<void> {
    for (let stop = 1; stop <= this.order.last; stop++) {
      this.leadTo(this.trail, stop);
      this.trail.stops[stop] = this.trail.ticks;
      yield;
    }
    this.recount();
  }

  /** The trail as the change would leave it. The next try overwrites it. */
  try(change: Change): Trail {
    const { trail, trial, order } = this;
    this.claimCuts(change, -1);
    trial.restart();
    let stops = 0;
    for (const [from, to] of piecesOf(change, order.last)) {
      if (stops > 0) this.leadTo(trial, from);
      trial.retrace(trail, from, to, stops);
      stops += Math.abs(to - from) + 1;
    }
    this.claimCuts(change, 1);
    this.ticksTried += trial.ticks;
    return trial;
  }

  /** Keeps the change that was tried last. */
  keep(change: Change): void {
    [this.trail, this.trial] = [this.trial, this.trail];
    this.order.apply(change);
    this.recount();
  }

  private leadTo(trail: Trail, stop: number): void {
    this.router.lead(trail, this.sites.distances[this.order.siteAt[stop]!]!);
  }

  private claimCuts({ a, b, c }: Change, count: number): void {
    this.claimLeg(a, count);
    if (b > a) this.claimLeg(b, count);
    if (c > b) this.claimLeg(c, count);
  }

  private claimLeg(leg: number, count: number): void {
    const { places, stops } = this.trail;
    for (let step = 1; step < this.legs[leg]!; step++) {
      this.router.claims[places[stops[leg]! + step]!]! += count;
    }
  }

  private recount(): void {
    const { places, stops, ticks, crashTicks } = this.trail;
    const { claims } = this.router;
    claims.fill(0);
    for (let tick = 1; tick <= ticks; tick++) claims[places[tick]!]!++;
    for (let leg = 0; leg < this.order.last; leg++) this.legs[leg] = stops[leg + 1]! - stops[leg]!;
    const culprits: number[] = [];
    for (const tick of crashTicks) {
      const stop = this.firstStopFrom(tick);
      if (stop > 0) culprits.push(stop - 1);
      if (stops[stop] === tick) culprits.push(stop);
    }
    this.blame.fill(0);
    for (const leg of culprits) this.blame[leg]!++;
    this.culprits = culprits;
    this.ticksTried += ticks + 8 * crashTicks.length;
  }

  private firstStopFrom(tick: number): number {
    let [low, high] = [0, this.order.last];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.trail.stops[middle]! < tick) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
