import type { Roll } from "./chance.js";
import type { Sites } from "./sites.js";

/**
 * A 3-opt move: cuts a tour after the stops `a` ≤ `b` ≤ `c` and swaps the two inner pieces, perhaps
 * reversing one. With empty pieces it reverses a stretch (2-opt), or just lays one leg again.
 */
export interface Change {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly reverse: "first" | "second" | "neither";
  /** The least that the legs which join the pieces up again can take, in ticks. */
  readonly joins: number;
}

/** Stops from one to another, which may come before it. */
type Piece = readonly [from: number, to: number];

/** The pieces in their new order. */
export const piecesOf = ({ a, b, c, reverse }: Change, last: number): readonly Piece[] => {
  const pieces: Piece[] = [[0, a]];
  if (b < c) pieces.push(reverse === "second" ? [c, b + 1] : [b + 1, c]);
  if (a < b) pieces.push(reverse === "first" ? [b, a + 1] : [a + 1, b]);
  if (c < last) pieces.push([c + 1, last]);
  return pieces;
};

/** Adds up a measure of each leg that the change cuts. A leg is known by the stop before it. */
export const overCuts = ({ a, b, c }: Change, measure: Int32Array): number =>
  measure[a]! + (b > a ? measure[b]! : 0) + (c > b ? measure[c]! : 0);

/** The order in which a tour stops at the sites. Stop 0 is always the head. */
export class Order {
  readonly last: number;
  readonly siteAt: Int16Array;
  /** The least that each leg can take. The tour does not return, so the last takes nothing. */
  readonly legs: Int32Array;
  private readonly stopOf: Int16Array;

  constructor(
    private readonly sites: Sites,
    private readonly roll: Roll,
  ) {
    this.last = sites.places.length - 1;
    this.siteAt = Int16Array.from(sites.places.keys());
    this.stopOf = this.siteAt.slice();
    this.legs = Int32Array.from(sites.places.keys(), (stop) => this.distance(stop, stop + 1));
  }

  /** A random change near the stop. */
  propose(stop: number): Change {
    const { roll } = this;
    const side = roll(2);
    const one = this.clamp(stop - side);
    const kind = roll(16);
    if (kind === 0) return this.reversal(one, this.clamp(one + roll(2)));
    // A far end is near nothing, so it would seldom be cut otherwise.
    const two = kind === 1 ? this.last : this.clamp(this.near(stop) - (kind < 6 ? side : roll(2)));
    if (kind > 1 && kind < 6) return this.reversal(Math.min(one, two), Math.max(one, two));
    const three = this.clamp(
      kind < 10 ? one + (2 * side - 1) * (1 + roll(3)) : this.near(one + 1 - side) - roll(2),
    );
    const a = Math.min(one, two, three);
    const c = Math.max(one, two, three);
    const b = one + two + three - a - c;
    return a === b || b === c ? this.reversal(a, c) : this.swap(a, b, c);
  }

  apply({ a, b, c, reverse }: Change): void {
    // Reversing both pieces together swaps them; reversing one beforehand keeps its direction.
    if (reverse !== "first") this.flip(a + 1, b);
    if (reverse !== "second") this.flip(b + 1, c);
    this.flip(a + 1, c);
    for (let stop = a; stop <= c; stop++) {
      this.stopOf[this.siteAt[stop]!] = stop;
      this.legs[stop] = this.distance(stop, stop + 1);
    }
  }

  private reversal(a: number, c: number): Change {
    const joins =
      a === c ? this.distance(a, a + 1) : this.distance(a, c) + this.distance(a + 1, c + 1);
    return { a, b: a, c, reverse: "second", joins };
  }

  private swap(a: number, b: number, c: number): Change {
    const neither = this.distance(a, b + 1) + this.distance(c, a + 1) + this.distance(b, c + 1);
    const first = this.distance(a, b + 1) + this.distance(c, b) + this.distance(a + 1, c + 1);
    const second = this.distance(a, c) + this.distance(b + 1, a + 1) + this.distance(b, c + 1);
    const joins = Math.min(neither, first, second);
    const reverse = joins === neither ? "neither" : joins === first ? "first" : "second";
    return { a, b, c, reverse, joins };
  }

  private distance(from: number, to: number): number {
    const { siteAt, last } = this;
    return to > last ? 0 : this.sites.between[siteAt[from]! * (last + 1) + siteAt[to]!]!;
  }

  private near(stop: number): number {
    const sites = this.sites.nearest[this.siteAt[this.clamp(stop)]!]!;
    return this.stopOf[sites[this.roll(sites.length)]!]!;
  }

  private clamp(stop: number): number {
    return Math.max(0, Math.min(stop, this.last));
  }

  private flip(from: number, to: number): void {
    const { siteAt } = this;
    for (let low = from, high = to; low < high; low++, high--) {
      const site = siteAt[low]!;
      siteAt[low] = siteAt[high]!;
      siteAt[high] = site;
    }
  }
}
