import { OUTSIDE, type Place } from "../field.js";
import { beside, SIDES, type Board } from "./board.js";
import type { Roll } from "./chance.js";
import type { Trail } from "./trail.js";

// Penalties are in ticks. The smallest detour takes two, so a penalty of one only breaks ties.
const CRASH_PENALTY = 9;
const CLAIM_PENALTIES = [1, 3, 5];

/** More than one step can add to the cost, so that the queue's buckets can be used in a ring. */
const BUCKETS = 16;

/** Lays one leg of a tour by A*, round the body and round the legs that are still to come. */
export class Router {
  /** How many times the rest of the tour passes each place. */
  readonly claims: Int16Array;
  /** Places looked at so far. */
  effort = 0;
  private search = 0;
  private readonly seenIn: Int32Array;
  /** What the best way through each place costs beyond the shortest. */
  private readonly excess: Int32Array;
  private readonly ahead: Int16Array;
  private readonly previous: Int16Array;
  private readonly heading: Uint8Array;
  private readonly buckets = Array.from({ length: BUCKETS }, (): Place[] => []);

  constructor(
    private readonly board: Board,
    private readonly roll: Roll,
  ) {
    this.claims = new Int16Array(board.size);
    this.seenIn = new Int32Array(board.size);
    this.excess = new Int32Array(board.size);
    this.ahead = new Int16Array(board.size);
    this.previous = new Int16Array(board.size);
    this.heading = new Uint8Array(board.size);
  }

  /** Takes the trail to where `distance` is 0. There must be a way there, if only through the body. */
  lead(trail: Trail, distance: Int16Array): void {
    const way: Place[] = [];
    for (let at = this.find(trail, distance); at !== trail.head; at = this.previous[at]!) {
      way.push(at);
    }
    while (way.length > 0) trail.step(way.pop()!);
  }

  private find(trail: Trail, distance: Int16Array): Place {
    const { buckets, roll } = this;
    const claimPenalty = CLAIM_PENALTIES[roll(CLAIM_PENALTIES.length)]!;
    for (const bucket of buckets) if (bucket.length > 0) bucket.length = 0;
    this.search++;
    this.reach(trail.head, 0, 0, roll(SIDES));
    for (let excess = 0; ; excess++) {
      const bucket = buckets[excess % BUCKETS]!;
      while (bucket.length > 0) {
        const place = bucket.pop()!;
        if (distance[place] === 0) return place;
        if (this.excess[place] === excess) this.expand(trail, place, distance, claimPenalty);
      }
    }
  }

  private expand(trail: Trail, place: Place, distance: Int16Array, claimPenalty: number): void {
    const ahead = this.ahead[place]! + 1;
    this.effort++;
    // Straight on is queued last and so taken first, which spares the snake needless turns.
    for (let turn = 1; turn <= SIDES; turn++) {
      const side = (this.heading[place]! + turn) % SIDES;
      const next = beside(this.board, place, side);
      if (next === OUTSIDE) continue;
      const isClaimed = this.claims[next]! > 0 && distance[next] !== 0 && !trail.hasVisited(next);
      const penalty = trail.blocks(next, ahead) ? CRASH_PENALTY : isClaimed ? claimPenalty : 0;
      const excess = this.excess[place]! + 1 + distance[next]! - distance[place]! + penalty;
      if (this.seenIn[next] === this.search && this.excess[next]! <= excess) continue;
      this.reach(next, excess, ahead, side);
      this.previous[next] = place;
    }
  }

  private reach(place: Place, excess: number, ahead: number, heading: number): void {
    this.seenIn[place] = this.search;
    this.excess[place] = excess;
    this.ahead[place] = ahead;
    this.heading[place] = heading;
    this.buckets[excess % BUCKETS]!.push(place);
  }
}
