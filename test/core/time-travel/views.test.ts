import fc from "fast-check";
import { expect, test } from "vitest";
import {
  cursorMovedByRows,
  ROWS_AROUND_CURSOR,
  eventListRows,
  selectedRowIndex,
} from "../../../src/core/time-travel/rows.js";
import { wordsFor } from "../../../src/core/log/words.js";
import { NO_INDEXES, appendIndexes } from "../../../src/core/time-travel/indexes.js";
import { EMPTY_LOG_INDEX, scrubberMarkPositions } from "../../../src/core/time-travel/log-index.js";
import { outlineAtCursor, type OutlineNode } from "../../../src/core/time-travel/nodes.js";
import { append, emptyTimeline } from "../../../src/core/log/timeline.js";

const indexOf = (length: number, runs: number[]) => ({
  ...EMPTY_LOG_INDEX,
  length,
  runs: appendIndexes(NO_INDEXES, runs),
});

test("a run folds into one row, which opens into its events", () => {
  const kinds = (open: number[]) =>
    eventListRows(indexOf(5, [0, 1, 4]), 5, 2, open).map(({ kind }) => kind);
  expect(kinds([])).toEqual(["setup", "event", "folded", "event"]);
  expect(kinds([1])).toEqual(["setup", "event", "open", "nested", "nested", "nested", "event"]);
});

test("the arrow keys pass over an open run's head, and stop at the ends", () => {
  const rows = eventListRows(indexOf(5, [0, 1, 4]), 5, 1, [1]);
  expect([-9, -1, 1, 9].map((by) => cursorMovedByRows(rows, 1, by))).toEqual([0, 0, 2, 5]);
});

test("rows cover any log once, stay few, and always show the cursor's event", () => {
  const runs = [...Array(20_000).keys(), 500_000];
  const cursors = fc.oneof(fc.nat(21_000), fc.nat(1_000_000));
  const property = fc.property(cursors, fc.subarray([19_999, 500_000]), (cursor, open) => {
    const rows = eventListRows(indexOf(1_000_000, runs), 1_000_000, cursor, open);
    const covering = rows.filter(({ kind }) => kind !== "open");
    expect(covering.slice(1).every(({ from }, at) => from === covering[at].to)).toBe(true);
    expect(covering.at(-1).to).toBe(1_000_000);
    expect(rows.length).toBeLessThan(10 * ROWS_AROUND_CURSOR);
    const { kind, from, to } = rows[selectedRowIndex(rows, cursor)];
    expect(kind !== "more" && from < cursor && cursor <= to).toBe(true);
  });
  fc.assert(property, { seed: 4 });
});

test("marks fall on the scrubber where their events do, each place once", () => {
  const property = fc.property(fc.uniqueArray(fc.nat(2999)), fc.nat(3000), (indexes, extra) => {
    const marks = indexes.toSorted((a, b) => a - b);
    const length = (marks.at(-1) ?? 0) + 1 + extra;
    const places = marks.map((index) => Math.floor(((index + 1) * 50) / length));
    expect(scrubberMarkPositions(appendIndexes(NO_INDEXES, marks), length, 50)).toEqual([
      ...new Set(places),
    ]);
  });
  fc.assert(property, { seed: 4 });
});

/** The tree of a game whose one event turns the first snapshot into the second. */
const nodesOf = (before: object, after: object) => {
  const game = {
    init: () => before,
    update: () => after,
    isMove: () => true,
    snapshot: (state: object) => state,
  };
  return outlineAtCursor({
    timeline: append(emptyTimeline(game, {}), [{}]),
    cursor: 1,
    state: after,
  });
};

const changedLeaves = (nodes: readonly OutlineNode[]): unknown[] =>
  nodes
    .filter(({ isChanged }) => isChanged)
    .flatMap(({ path, before, after, children }) =>
      children ? changedLeaves(children()) : [[path, before, after]],
    );

test("the tree leads to what changed, through stretches of long lists and texts", () => {
  const list = [...Array(250).keys()];
  const before = { same: list, list, text: "0".repeat(45), gone: 1 };
  const after = { same: list, list: [...list.with(120, -1), 7], text: `${"0".repeat(44)}1` };
  expect(changedLeaves(nodesOf(before, after))).toEqual([
    ["/list/100–199/120", 120, -1],
    ["/list/200–250/250", undefined, 7],
    ["/text/40–44", "00000", "00001"],
    ["/gone", 1, undefined],
  ]);
});

test.each([
  [undefined, "pick colour 2"],
  [() => "pick button 3", "pick button 3"],
  [() => 3, "pick colour 2"],
  [() => JSON.parse("{"), "pick colour 2"],
])("an event is in the game's own words, where it has any (%#)", (describe, words) => {
  expect(wordsFor({ describe }, { type: "pick", colour: 2 })).toBe(words);
});

test("the entry can be imported on a server", async () => {
  const { TimeTravelElement } = await import("../../../src/view/time-travel/element.js");
  expect(TimeTravelElement).toBeTypeOf("function");
});
