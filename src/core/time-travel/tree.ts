import { isObject, sameJson } from "../game/equality.js";
import { stateAt } from "../log/timeline.js";
import { fieldOf, type Playthrough } from "./log.js";

/** The snapshots on each side of the last event before the cursor. At the setup, they are one. */
const snapshotsAt = ({
  timeline,
  cursor,
  state,
}: Playthrough): { readonly before: object; readonly after: object } => {
  const after = timeline.game.snapshot(state);
  const before = cursor > 0 ? timeline.game.snapshot(stateAt(timeline, cursor - 1)) : after;
  return { before, after };
};

/** A part of the snapshot. `before` or `after` is undefined where the event added or removed it. */
export interface Node {
  readonly path: string;
  readonly label: string;
  readonly before: unknown;
  readonly after: unknown;
  readonly isChanged: boolean;
  /** Worked out only for a node that is open. A value that fits on a line has none. */
  readonly children?: () => readonly Node[];
}

/** A longer list opens into stretches, so that no node has more children than this. */
const MAX_CHILDREN = 100;
/** A longer value can be opened; a longer text opens into pieces of this length. */
const LINE_LENGTH = 20;

const isList = (value: unknown): value is string | readonly unknown[] =>
  typeof value === "string" || Array.isArray(value);

const fieldsOf = (path: string, before: unknown, after: unknown): readonly Node[] => {
  const [was, now] = [isObject(before) ? before : {}, isObject(after) ? after : {}];
  return Object.keys({ ...now, ...was }).map((name) =>
    nodeOf(path, name, fieldOf(was, name), fieldOf(now, name)),
  );
};

const itemsOf = (path: string, before: unknown, after: unknown, first: number): readonly Node[] => {
  const [was, now] = [isList(before) ? before : [], isList(after) ? after : []];
  const length = Math.max(was.length, now.length);
  let size = typeof (after ?? before) === "string" ? LINE_LENGTH : 1;
  while (length > size * MAX_CHILDREN) size *= MAX_CHILDREN;
  return Array.from({ length: Math.ceil(length / size) }, (_, place) => {
    const [from, to] = [place * size, Math.min((place + 1) * size, length)];
    if (size === 1) return nodeOf(path, `${first + from}`, was[from], now[from]);
    const label = `${first + from}–${first + to - 1}`;
    return nodeOf(path, label, was.slice(from, to), now.slice(from, to), first + from);
  });
};

const nodeOf = (
  parent: string,
  label: string,
  before: unknown,
  after: unknown,
  first = 0,
): Node => {
  const path = `${parent}/${label}`;
  const node = { path, label, before, after, isChanged: !sameJson(before, after) };
  const value = after === undefined ? before : after;
  const length = isObject(value) ? JSON.stringify(value).length : String(value).length;
  if (length <= LINE_LENGTH) return node;
  if (isList(value)) return { ...node, children: () => itemsOf(path, before, after, first) };
  return isObject(value) ? { ...node, children: () => fieldsOf(path, before, after) } : node;
};

/** The snapshot at the cursor, field by field, with what the last event changed. */
export const treeAt = (playthrough: Playthrough): readonly Node[] => {
  const { before, after } = snapshotsAt(playthrough);
  return fieldsOf("", before, after);
};
