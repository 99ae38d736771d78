// Says in a few words how one JSON value became another. Whatever is left out for the sake of
// length is stood in for by a hash, so two different changes never read the same.

import { anObject, pathOf } from "../game/codec.js";
import { canonicalJson, sameJson } from "../game/equality.js";
import { hexHash } from "../game/hash.js";

/** The most characters that a value, or an event's words, may take up. */
const MAX_VALUE = 40;

/** The most changes that are spelt out for one field. */
const MAX_CHANGES = 3;

export const shortened = (text: string): string =>
  text.length > MAX_VALUE
    ? `${[...text].slice(0, MAX_VALUE - 11).join("")}… #${hexHash(text)}`
    : text;

export const shown = (value: unknown): string => shortened(canonicalJson(value));

/** An index or a name, with what it held and what it holds. `undefined` is for nothing. */
type Part = readonly [key: number | string, was: unknown, is: unknown];

/**
 * The items that differ between two lists. They are compared in place, and also as if items had come
 * or gone at the first difference, and the reading with the fewest changes wins. So a snake's move
 * is a new head and a lost tail, however long the snake is.
 */
const differingItems = (was: readonly unknown[], is: readonly unknown[]): readonly Part[] => {
  const length = Math.max(was.length, is.length);
  let first = 0;
  while (first < length && sameJson(was[first], is[first])) first++;
  const shiftedBy = (shift: number): readonly Part[] => {
    const parts: Part[] = [];
    const [added, removed] = [Math.max(shift, 0), Math.max(-shift, 0)];
    for (let at = first; at < first + added; at++) parts.push([at, undefined, is[at]]);
    for (let at = first; at < first + removed; at++) parts.push([at, was[at], undefined]);
    for (let from = first + removed; from < length || from + shift < length; from++) {
      const to = from + shift;
      parts.push([to < is.length ? to : from, was[from], is[to]]);
    }
    return parts.filter(([, before, after]) => !sameJson(before, after));
  };
  return [0, 1, -1, is.length - was.length]
    .map(shiftedBy)
    .reduce((best, each) => (each.length < best.length ? each : best));
};

/** The parts to compare two values by, if they are of one kind that has parts. */
const partsOf = (was: unknown, is: unknown): readonly Part[] | undefined => {
  if (Array.isArray(was) && Array.isArray(is)) {
    const items = differingItems(was, is);
    // An index means little in a list that has grown or shrunk in several places, so a short one is shown whole.
    const isShort = (list: unknown): boolean => canonicalJson(list).length <= MAX_VALUE;
    const isReshaped = was.length !== is.length && items.length > 1;
    return isReshaped && isShort(was) && isShort(is) ? undefined : items;
  }
  if (anObject.is(was) && anObject.is(is)) {
    const [before, after] = [new Map(Object.entries(was)), new Map(Object.entries(is))];
    return Object.keys({ ...was, ...is }).map((name) => [name, before.get(name), after.get(name)]);
  }
  // A long text that keeps its length is most likely a board, with a character for each cell.
  if (typeof was !== "string" || typeof is !== "string") return undefined;
  return was.length === is.length && is.length > MAX_VALUE / 2
    ? was.split("").map((character, at) => [at, character, is[at]])
    : undefined;
};

const everyChange = (path: string, was: unknown, is: unknown): readonly string[] => {
  if (sameJson(was, is)) return [];
  if (was === undefined) return [`${path} added ${shown(is)}`];
  if (is === undefined) return [`${path} removed ${shown(was)}`];
  return (
    partsOf(was, is)?.flatMap(([key, before, after]) =>
      everyChange(pathOf(path, [String(key)]), before, after),
    ) ?? [`${path} ${shown(was)} → ${shown(is)}`]
  );
};

/** How a field has changed. Of many changes it gives the first, their number and their hash. */
export const changesTo = (field: string, was: unknown, is: unknown): readonly string[] => {
  const all = everyChange(field, was, is);
  return all.length > MAX_CHANGES
    ? [`${all[0]} and ${all.length - 1} more #${hexHash(all.join())}`]
    : all;
};
