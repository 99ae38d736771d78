import { countBelow, nth, sizeOf } from "./indexes.js";
import type { LogIndex } from "./log-index.js";

/** A line of the event list. It stands for the events from index `from` up to `to`. */
export interface Row {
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

const row = (kind: Row["kind"], from: number, to: number): Row => ({ kind, from, to, cursor: to });

const earlierRows = (from: number, to: number): Row[] => (from < to ? [row("more", from, to)] : []);

const laterRows = (from: number, to: number): Row[] =>
  from < to ? [{ kind: "more", from, to, cursor: from + 1 }] : [];

const expandedRows = (from: number, to: number, cursor: number): Row[] => {
  const [first, last] = rowRangeAround(cursor - 1, from, to);
  return [
    row("open", from, to),
    ...earlierRows(from, first),
    ...Array.from({ length: last - first }, (_, at) => row("nested", first + at, first + at + 1)),
    ...laterRows(last, to),
  ];
};

/** `openRuns` names each run by its first event. */
export const rowsOf = (
  logIndex: LogIndex,
  length: number,
  cursor: number,
  openRuns: readonly number[],
): readonly Row[] => {
  const startOf = (run: number): number => nth(logIndex.runs, run) ?? logIndex.length;
  const [first, last] = rowRangeAround(
    countBelow(logIndex.runs, cursor) - 1,
    0,
    sizeOf(logIndex.runs),
  );
  const rows = [row("setup", -1, 0), ...earlierRows(0, startOf(first))];
  for (let run = first; run < last; run++) {
    const [from, to] = [startOf(run), startOf(run + 1)];
    if (to - from === 1) rows.push(row("event", from, to));
    else if (openRuns.includes(from)) rows.push(...expandedRows(from, to, cursor));
    else rows.push(row("folded", from, to));
  }
  return rows.concat(laterRows(startOf(last), length));
};

/** The place in the list of the row that holds the last event before the cursor. */
export const selectedIn = (rows: readonly Row[], cursor: number): number =>
  rows.findIndex(({ kind, to }) => kind !== "open" && cursor <= to);

/** The cursor of the row `by` rows on from the selected one, or of the list's first or last. */
export const cursorAfter = (rows: readonly Row[], cursor: number, by: number): number => {
  const choices = rows.filter(({ kind }) => kind !== "open");
  const place = Math.max(0, Math.min(selectedIn(choices, cursor) + by, choices.length - 1));
  return choices[place]?.cursor ?? cursor;
};

/** The first event of the run that leads up to the cursor. */
export const runAt = ({ runs }: LogIndex, cursor: number): number | undefined =>
  nth(runs, countBelow(runs, cursor) - 1);
