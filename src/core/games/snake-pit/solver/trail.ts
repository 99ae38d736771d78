import type { Place } from "../field.js";
import { applePlaces, snakePlaces, type Pit } from "../pit.js";
import type { Board } from "./board.js";

const NEVER = -0x10000;

/** Going straight back is no move at all, so a snake blocks its way as if it were this long. */
const LEAST_REACH = 3;

/**
 * The head's path, tick by tick, under rules that count a crash and carry on. The body is wherever
 * the head was in the last `length` ticks, so one time for each place is all that this has to keep.
 */
export class Trail {
  /** The head's place at each tick, up to `ticks`. */
  readonly places: Place[] = [];
  /** The tick of each stop at a site, so far. */
  readonly stops: number[] = [];
  /** Two ticks for each crash: when it happened, and when the head was there before. */
  readonly crashTicks: number[] = [];
  ticks = 0;
  private length = 0;
  private growing = 0;
  private readonly visited: Int32Array;
  private readonly visitedAtStart: Int32Array;
  private readonly food: Uint8Array;

  constructor(
    board: Board,
    private readonly pit: Pit,
  ) {
    this.visited = new Int32Array(board.size);
    this.visitedAtStart = new Int32Array(board.size).fill(NEVER);
    snakePlaces(pit).forEach((place, index) => (this.visitedAtStart[place] = -index));
    this.food = new Uint8Array(board.size);
    for (const place of applePlaces(pit)) this.food[place] = pit.apples.growth;
    this.restart();
  }

  get head(): Place {
    return this.places[this.ticks]!;
  }

  get crashes(): number {
    return this.crashTicks.length >> 1;
  }

  restart(): void {
    const { head, length, growing } = this.pit.snake;
    this.visited.set(this.visitedAtStart);
    this.places[0] = head;
    this.stops[0] = this.ticks = this.crashTicks.length = 0;
    this.length = length;
    this.growing = growing;
  }

  hasVisited(place: Place): boolean {
    return this.visited[place] !== NEVER;
  }

  /** Whether the body will be on the place so many ticks from now, if nothing is eaten till then. */
  blocks(place: Place, ahead: number): boolean {
    const length = this.length + Math.min(this.growing, ahead);
    return this.ticks + ahead - this.visited[place]! < Math.max(length, LEAST_REACH);
  }

  step(place: Place): void {
    const before = this.visited[place]!;
    if (before !== NEVER && this.blocks(place, 1)) this.crashTicks.push(this.ticks + 1, before);
    if (this.growing > 0) {
      this.growing--;
      this.length++;
    }
    if (before === NEVER) this.growing += this.food[place]!;
    this.visited[place] = ++this.ticks;
    this.places[this.ticks] = place;
  }

  /** Goes over another trail from one of its stops to another, and numbers those stops from `first`. */
  retrace(other: Trail, from: number, to: number, first: number): void {
    const way = from < to ? 1 : -1;
    const [start, end] = [other.stops[from]!, other.stops[to]!];
    for (let passed = 0; passed <= (to - from) * way; passed++) {
      this.stops[first + passed] = this.ticks + (other.stops[from + passed * way]! - start) * way;
    }
    for (let tick = start; tick !== end;) this.step(other.places[(tick += way)]!);
  }
}
