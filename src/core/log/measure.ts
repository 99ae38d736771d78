// `JSON.parse` cannot be stopped, and a short text can make it take gigabytes. So a reader measures
// a text first. Play measures its log in the same way, so that it never writes what a reader refuses.

import { grouped } from "../game/problem.js";
import type { Work } from "../game/work.js";
import { EMPTY, meet, noLayouts, UNSHARED, type Layouts } from "./layouts.js";

/** The longest log of one of our games has 4,000,000 values, in 1,000,000 objects, 4 deep. */
export const LIMITS = {
  depth: 100,
  values: 5_000_000,
  containers: 2_000_000,
  rare: 200_000,
  // V8 hashes a much longer name by its length alone, so many such would take quadratic time.
  name: 1000,
  // V8 shares only so many of the layouts that follow any one. Past this, each use counts as rare.
  forks: 1000,
};

export type Limits = Readonly<typeof LIMITS>;

const UNITS = {
  depth: "levels of nesting",
  values: "values",
  containers: "objects and lists",
  rare: "fields with a rare name or order",
  name: "characters in a field's name",
};

/** A limit in words, such as "100 levels of nesting". */
const named = (limit: keyof typeof UNITS): string => `${grouped(LIMITS[limit])} ${UNITS[limit]}`;

/** The running totals of a text, which may be measured a part at a time. */
export interface Measure extends Layouts {
  /** How many objects and lists are open. */
  depth: number;
  values: number;
  containers: number;
  /** The fields for which a parser must build a layout. */
  rare: number;
}

export const unmeasured = (): Measure => ({
  ...noLayouts(),
  depth: 0,
  values: 1,
  containers: 0,
  rare: 0,
});

const VALUES_PER_STEP = 1024;

/** The index of the quote that ends the string, or the text's length. */
const endOfString = (source: string, start: number): number => {
  let at = start + 1;
  while (at < source.length && source[at] !== '"') at += source[at] === "\\" ? 2 : 1;
  return at;
};

/** Adds a text to the totals. It stops at the first limit that they pass, and names that limit. */
export function* measuring(
  source: string,
  totals: Measure,
  limits: Limits,
): Work<string | undefined> {
  /** The layout of each open object, by its depth. */
  const open: number[] = [];
  let [start, end] = [0, 0];
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (character === '"') {
      start = at + 1;
      end = at = endOfString(source, at);
    } else if (character === ":") {
      if (end - start > limits.name) return named("name");
      const { count, depth } = totals;
      const layout = meet(totals, open[depth] ?? EMPTY, source.slice(start, end), limits.forks);
      const isRare = layout === UNSHARED || layout === count;
      if (isRare && ++totals.rare > limits.rare) return named("rare");
      open[depth] = layout;
      start = end;
    } else if (character === "]" || character === "}") totals.depth--;
    else if (character === "," || character === "[" || character === "{") {
      if (++totals.values > limits.values) return named("values");
      if (totals.values % VALUES_PER_STEP === 0) yield;
      if (character === ",") continue;
      if (++totals.depth > limits.depth) return named("depth");
      open[totals.depth] = EMPTY;
      if (++totals.containers > limits.containers) return named("containers");
    }
  }
  return undefined;
}
