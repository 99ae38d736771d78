// The expandable outline of a snapshot or a state, with the parts that the last event changed.

import { isObject } from "../game/equality.js";
import { stateAt } from "../log/timeline.js";
import type { Tree } from "../log/tree.js";
import {
  collectionSize,
  isDeepEqual,
  asListLike,
  fieldNamesOf,
  readFieldSafely,
  previewText,
} from "./values.js";

/** A part of a snapshot or a state. `before` or `after` is undefined where it was added or removed. */
export interface OutlineNode {
  readonly path: string;
  readonly label: string;
  readonly before: unknown;
  readonly after: unknown;
  readonly isChanged: boolean;
  /** Worked out only for a node that is open. A value that fits on a line has none. */
  readonly children?: () => readonly OutlineNode[];
}

/** A longer list expands into ranges of items, so that no node has more children than this. */
const MAX_CHILDREN = 100;
/**
 * A value that prints longer than this can be expanded. A longer string expands into pieces of this
 * length.
 */
const MAX_INLINE_CHARS = 20;

/** Splits `length` items into at most `MAX_CHILDREN` ranges, whose size is a multiple of `least`. */
const splitIntoRanges = (length: number, least: number): readonly (readonly [number, number])[] => {
  let size = least;
  while (length > size * MAX_CHILDREN) size *= MAX_CHILDREN;
  return Array.from({ length: Math.ceil(length / size) }, (_, place) => [
    place * size,
    Math.min((place + 1) * size, length),
  ]);
};

const fieldNamesInEither = (before: unknown, after: unknown): readonly string[] => [
  ...new Set([...fieldNamesOf(after), ...fieldNamesOf(before)]),
];

const fieldNode = (path: string, name: string, before: unknown, after: unknown): OutlineNode =>
  diffNode(path, name, readFieldSafely(before, name), readFieldSafely(after, name));

/** An object may serve as a large table, so its fields are grouped into ranges too. */
const fieldNodes = (path: string, before: unknown, after: unknown): readonly OutlineNode[] => {
  const names = fieldNamesInEither(before, after);
  return splitIntoRanges(names.length, 1).map(([from, to]) => {
    const some = names.slice(from, to);
    const [name = ""] = some;
    if (some.length === 1) return fieldNode(path, name, before, after);
    const only = (value: unknown): object =>
      Object.fromEntries(some.map((each) => [each, readFieldSafely(value, each)]));
    return diffNode(path, `${name}–${some.at(-1)}`, only(before), only(after));
  });
};

const itemNodes = (
  path: string,
  before: unknown,
  after: unknown,
  first: number,
): readonly OutlineNode[] => {
  const [was, now] = [asListLike(before) ?? [], asListLike(after) ?? []];
  const length = Math.max(was.length, now.length);
  const isText = typeof (after ?? before) === "string";
  return splitIntoRanges(length, isText ? MAX_INLINE_CHARS : 1).map(([from, to]) => {
    if (!isText && length <= MAX_CHILDREN)
      return diffNode(path, `${first + from}`, was[from], now[from]);
    const label = `${first + from}–${first + to - 1}`;
    return diffNode(path, label, was.slice(from, to), now.slice(from, to), first + from);
  });
};

const isListLike = (value: unknown): boolean =>
  typeof value === "string" || collectionSize(value) !== undefined;

const diffNode = (
  parent: string,
  label: string,
  before: unknown,
  after: unknown,
  first = 0,
): OutlineNode => {
  const path = `${parent}/${label}`;
  const node = { path, label, before, after, isChanged: !isDeepEqual(before, after) };
  const value = after === undefined ? before : after;
  const text = typeof value === "string" ? value : previewText(value, MAX_INLINE_CHARS + 1);
  if (text.length <= MAX_INLINE_CHARS) return node;
  if (isListLike(value)) return { ...node, children: () => itemNodes(path, before, after, first) };
  return fieldNamesOf(value).length > 0
    ? { ...node, children: () => fieldNodes(path, before, after) }
    : node;
};

/** Compares two values part by part. A state need not be an object, and is then one node. */
export const diffNodes = (root: string, before: unknown, after: unknown): readonly OutlineNode[] =>
  isObject(after) && !isListLike(after)
    ? fieldNodes(root, before, after)
    : [diffNode(root, root, before, after)];

/**
 * The snapshot is the game's public view of a position. The state is everything that it holds,
 * hidden parts included.
 */
export type SnapshotOrState = "snapshot" | "state";

/** The snapshot or the state at the cursor, with what the last event changed. */
export const outlineAtCursor = (
  { timeline, cursor, state }: Tree,
  subject: SnapshotOrState = "snapshot",
): readonly OutlineNode[] => {
  const before = cursor > 0 ? stateAt(timeline, cursor - 1) : state;
  if (subject === "state") return diffNodes(subject, before, state);
  // Find and Copy as test need every field of the snapshot by name, however many there are.
  const [was, now] = [timeline.game.snapshot(before), timeline.game.snapshot(state)];
  return fieldNamesInEither(was, now).map((name) => fieldNode("", name, was, now));
};

/** The smallest parts that differ, in order. Each is worked out only when it is asked for. */
export function* changedLeafNodes(nodes: readonly OutlineNode[]): Generator<OutlineNode> {
  for (const node of nodes) {
    if (!node.isChanged) continue;
    const { before, after, children } = node;
    const isOfOneKind =
      typeof before === typeof after && before && after && isListLike(before) === isListLike(after);
    if (children && isOfOneKind) yield* changedLeafNodes(children());
    else yield node;
  }
}
