// The expandable outline of a snapshot or a state, with the parts that the last event changed.

import { isObject } from "../game/equality.js";
import { stateAt } from "../log/timeline.js";
import type { Tree } from "../log/tree.js";
import { countOf, isAlike, listOf, namesOf, partOf, preview } from "./values.js";

/** A part of a snapshot or a state. `before` or `after` is undefined where it was added or removed. */
export interface Node {
  readonly path: string;
  readonly label: string;
  readonly before: unknown;
  readonly after: unknown;
  readonly isChanged: boolean;
  /** Worked out only for a node that is open. A value that fits on a line has none. */
  readonly children?: () => readonly Node[];
}

/** A longer list expands into ranges of items, so that no node has more children than this. */
const MAX_CHILDREN = 100;
/**
 * A value that prints longer than this can be expanded. A longer string expands into pieces of this
 * length.
 */
const LINE_LENGTH = 20;

/** Splits `length` items into at most `MAX_CHILDREN` ranges, whose size is a multiple of `least`. */
const ranges = (length: number, least: number): readonly (readonly [number, number])[] => {
  let size = least;
  while (length > size * MAX_CHILDREN) size *= MAX_CHILDREN;
  return Array.from({ length: Math.ceil(length / size) }, (_, place) => [
    place * size,
    Math.min((place + 1) * size, length),
  ]);
};

const namesIn = (before: unknown, after: unknown): readonly string[] => [
  ...new Set([...namesOf(after), ...namesOf(before)]),
];

const fieldOf = (path: string, name: string, before: unknown, after: unknown): Node =>
  nodeOf(path, name, partOf(before, name), partOf(after, name));

/** An object may serve as a large table, so its fields are grouped into ranges too. */
const fieldsOf = (path: string, before: unknown, after: unknown): readonly Node[] => {
  const names = namesIn(before, after);
  return ranges(names.length, 1).map(([from, to]) => {
    const some = names.slice(from, to);
    const [name = ""] = some;
    if (some.length === 1) return fieldOf(path, name, before, after);
    const only = (value: unknown): object =>
      Object.fromEntries(some.map((each) => [each, partOf(value, each)]));
    return nodeOf(path, `${name}–${some.at(-1)}`, only(before), only(after));
  });
};

const itemsOf = (path: string, before: unknown, after: unknown, first: number): readonly Node[] => {
  const [was, now] = [listOf(before) ?? [], listOf(after) ?? []];
  const length = Math.max(was.length, now.length);
  const isText = typeof (after ?? before) === "string";
  return ranges(length, isText ? LINE_LENGTH : 1).map(([from, to]) => {
    if (!isText && length <= MAX_CHILDREN)
      return nodeOf(path, `${first + from}`, was[from], now[from]);
    const label = `${first + from}–${first + to - 1}`;
    return nodeOf(path, label, was.slice(from, to), now.slice(from, to), first + from);
  });
};

const hasItems = (value: unknown): boolean =>
  typeof value === "string" || countOf(value) !== undefined;

const nodeOf = (
  parent: string,
  label: string,
  before: unknown,
  after: unknown,
  first = 0,
): Node => {
  const path = `${parent}/${label}`;
  const node = { path, label, before, after, isChanged: !isAlike(before, after) };
  const value = after === undefined ? before : after;
  const text = typeof value === "string" ? value : preview(value, LINE_LENGTH + 1);
  if (text.length <= LINE_LENGTH) return node;
  if (hasItems(value)) return { ...node, children: () => itemsOf(path, before, after, first) };
  return namesOf(value).length > 0
    ? { ...node, children: () => fieldsOf(path, before, after) }
    : node;
};

/** Compares two values part by part. A state need not be an object, and is then one node. */
export const nodesOf = (root: string, before: unknown, after: unknown): readonly Node[] =>
  isObject(after) && !hasItems(after)
    ? fieldsOf(root, before, after)
    : [nodeOf(root, root, before, after)];

/**
 * The snapshot is the game's public view of a position. The state is everything that it holds,
 * hidden parts included.
 */
export type Subject = "snapshot" | "state";

/** The snapshot or the state at the cursor, with what the last event changed. */
export const nodesAt = (
  { timeline, cursor, state }: Tree,
  subject: Subject = "snapshot",
): readonly Node[] => {
  const before = cursor > 0 ? stateAt(timeline, cursor - 1) : state;
  if (subject === "state") return nodesOf(subject, before, state);
  // Find and Copy as test need every field of the snapshot by name, however many there are.
  const [was, now] = [timeline.game.snapshot(before), timeline.game.snapshot(state)];
  return namesIn(was, now).map((name) => fieldOf("", name, was, now));
};

/** The smallest parts that differ, in order. Each is worked out only when it is asked for. */
export function* changesIn(nodes: readonly Node[]): Generator<Node> {
  for (const node of nodes) {
    if (!node.isChanged) continue;
    const { before, after, children } = node;
    const isOfOneKind =
      typeof before === typeof after && before && after && hasItems(before) === hasItems(after);
    if (children && isOfOneKind) yield* changesIn(children());
    else yield node;
  }
}
