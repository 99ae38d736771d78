import { countBelow, nthIndex, indexCount } from "./indexes.js";
import type { LogIndex } from "./log-index.js";

/** A line of the event list. It stands for the events from index `from` up to `to`. */
export interface EventListRow {
  /**
   * `open` heads a run whose events follow it as `nested` rows; `more` stands for rows too far from
   * the cursor to list.
   */
  readonly kind: "setup" | "event" | "folded" | "open" | "nested" | "more";
  readonly from: number;
  readonly to: number;
  /** Where choosing the row puts the cursor. */
  readonly cursor: number;
}

/**
 * The list holds at least this many rows on each side of the cursor, and folds the rest away: a
 * browser cannot make an element as tall as a million rows.
 */
export const ROWS_AROUND_CURSOR = 1000;

/**
 * The range of rows to list around `focus`. It moves in whole blocks, so that the list stands still
 * while the cursor moves nearby.
 */
const rowRangeAround = (focus: number, from: number, to: number): readonly [number, number] => {
  const block = Math.floor((Math.max(from, Math.min(focus, to - 1)) - from) / ROWS_AROUND_CURSOR);
  return [
    from + Math.max(0, block - 1) * ROWS_AROUND_CURSOR,
    Math.min(to, from + (block + 2) * ROWS_AROUND_CURSOR),
  ];
};

const row = (kind: EventListRow["kind"], from: number, to: number): EventListRow => ({
  kind,
  from,
  to,
  cursor: to,
});

const earlierOverflowRow = (from: number, to: number): EventListRow[] =>
  from < to ? [row("more", from, to)] : [];

const laterOverflowRow = (from: number, to: number): EventListRow[] =>
  from < to ? [{ kind: "more", from, to, cursor: from + 1 }] : [];

const expandedRunRows = (from: number, to: number, cursor: number): EventListRow[] => {
  const [first, last] = rowRangeAround(cursor - 1, from, to);
  return [
    row("open", from, to),
    ...earlierOverflowRow(from, first),
    ...Array.from({ length: last - first }, (_, at) => row("nested", first + at, first + at + 1)),
    ...laterOverflowRow(last, to),
  ];
};

/** `openRuns` names each run by its first event. */
export const eventListRows = (
  logIndex: LogIndex,
  length: number,
  cursor: number,
  openRuns: readonly number[],
): readonly EventListRow[] => {
  const startOf = (run: number): number => nthIndex(logIndex.runs, run) ?? logIndex.length;
  const [first, last] = rowRangeAround(
    countBelow(logIndex.runs, cursor) - 1,
    0,
    indexCount(logIndex.runs),
  );
  const rows = [row("setup", -1, 0), ...earlierOverflowRow(0, startOf(first))];
  for (let run = first; run < last; run++) {
    const [from, to] = [startOf(run), startOf(run + 1)];
    if (to - from === 1) rows.push(row("event", from, to));
    else if (openRuns.includes(from)) rows.push(...expandedRunRows(from, to, cursor));
    else rows.push(row("folded", from, to));
  }
  return rows.concat(laterOverflowRow(startOf(last), length));
};

/** The place in the list of the row that holds the last event before the cursor. */
export const selectedRowIndex = (rows: readonly EventListRow[], cursor: number): number =>
  rows.findIndex(({ kind, to }) => kind !== "open" && cursor <= to);

/** The cursor of the row `by` rows on from the selected one, or of the list's first or last. */
export const cursorMovedByRows = (
  rows: readonly EventListRow[],
  cursor: number,
  by: number,
): number => {
  const choices = rows.filter(({ kind }) => kind !== "open");
  const place = Math.max(0, Math.min(selectedRowIndex(choices, cursor) + by, choices.length - 1));
  return choices[place]?.cursor ?? cursor;
};

/** The first event of the run that leads up to the cursor. */
export const runStartBeforeCursor = ({ runs }: LogIndex, cursor: number): number | undefined =>
  nthIndex(runs, countBelow(runs, cursor) - 1);
