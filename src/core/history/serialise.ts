// From a line in memory to its stored form.

import { toUndefined, tryCatch } from "fp-ts/Option";
import { isEndState } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import type { Work } from "../game/work.js";
import { toRuns } from "../log/events.js";
import { isFinished, type Line } from "../log/line.js";
import { emptyRecording } from "../log/recording.js";
import { outcomeAt } from "../log/outcome.js";
import { checkpointAt, countSharedEvents, eventsOf, type Timeline } from "../log/timeline.js";
import { checksumOf } from "./checksum.js";
import type { Entry } from "./model.js";
import { lineKey, storedFieldsOf, type LineRecord, type Row, type Write } from "./records.js";

/** A move writes the line's record again, with up to this many events. Larger rows would be fewer to read. */
export const EVENTS_PER_ROW = 256;

/** With only 32 bits, two of a few thousand rows might share an id. */
export const rowAfter = (previous: string | undefined, text: string): Row => ({
  id: ["a", "b", "c"].map((salt) => hexHash(salt + previous + text)).join(""),
  previous,
  text,
});

/** For each setup, the rows of the log that was last serialised. The next one mostly begins the same way. */
const rowCache = new WeakMap<object, { log: Timeline; readonly rows: [Row, ...Row[]] }>();

const cachedRowsFor = (log: Timeline): { log: Timeline; readonly rows: [Row, ...Row[]] } => {
  const known = rowCache.get(log.setup);
  if (known?.log.game === log.game) return known;
  const heading = rowAfter(undefined, JSON.stringify(emptyRecording(log.game, log.setup)));
  rowCache.set(log.setup, { log, rows: [heading] });
  return cachedRowsFor(log);
};

/** The id of a board's first row, which is a recording with no events. */
export const boardIdOf = (log: Timeline): string => cachedRowsFor(log).rows[0].id;

export const keyOf = ({ id, log }: Line): string => lineKey(boardIdOf(log), id);

/** A log's full rows, and the rest of its events as one more. */
export function* rowsOf(log: Timeline): Work<readonly [readonly Row[], Row]> {
  const known = cachedRowsFor(log);
  const [heading, ...rows] = known.rows;
  rows.splice(Math.floor(countSharedEvents(known.log, log) / EVENTS_PER_ROW));
  for (let from = rows.length * EVENTS_PER_ROW; ; from += EVENTS_PER_ROW) {
    const text = JSON.stringify(toRuns(eventsOf(log, from, from + EVENTS_PER_ROW)));
    const row = rowAfter((rows.at(-1) ?? heading).id, text);
    if (from + EVENTS_PER_ROW > log.length) {
      rowCache.set(log.setup, { log, rows: [heading, ...rows] });
      return [[heading, ...rows], row];
    }
    rows.push(row);
    yield;
  }
}

/** A fault in a game's rules is reported where it is met in play. It must not cost the player the game too. */
const unlessThrown = <A>(work: () => A): A | undefined => toUndefined(tryCatch(work));

/** A finished line is shown by its ending, even if that has been undone. */
export const summaryOf = (line: Line): LineRecord["summary"] => {
  const { game, length } = line.log;
  const eventCount = isFinished(line) ? length : line.head;
  const checkpoint = checkpointAt(line.log, eventCount);
  const { state, tally } = checkpoint;
  const isOver = isEndState(game, state);
  // A score may be worked out from what the players cannot see yet.
  const showsScore = game.score && Number.isFinite(tally.score) && (isOver || !game.playerView);
  return {
    status: game.summary(state).status,
    isOver,
    eventCount,
    cost: unlessThrown(() => outcomeAt(line.log, checkpoint, line.seats).cost),
    score: showsScore ? tally.score : undefined,
    winner: unlessThrown(() => game.winner?.(state)),
  };
};

export const UNKNOWN_SUMMARY = { status: "unknown", isOver: false, eventCount: 0 };

/** Notes may hold a whole recording, and they seldom change. */
const notesRowCache = new WeakMap<object, Row>();

const notesRowOf = ({ notes }: Line): Row | undefined => {
  if (!notes) return undefined;
  const row = notesRowCache.get(notes) ?? rowAfter(undefined, JSON.stringify(notes));
  notesRowCache.set(notes, row);
  return row;
};

export function* serialise(entries: readonly Entry[]): Work<readonly Write[]> {
  const writes: Write[] = [];
  for (const { line, write, from, isCurrent, pointer, ...about } of entries) {
    const { log } = line;
    const [rows, { previous: lastRow = "", text: tail }] = yield* rowsOf(log);
    const notesRow = notesRowOf(line);
    const record: LineRecord = {
      ...about,
      game: log.game.name,
      line: storedFieldsOf(line),
      length: log.length,
      board: boardIdOf(log),
      lastRow,
      tail,
      notesRow: notesRow?.id,
      summary: unlessThrown(() => summaryOf(line)) ?? UNKNOWN_SUMMARY,
      checksum: unlessThrown(() => checksumOf(log.game.snapshot(log.end.state))),
      wasSaved: pointer?.kind === "save",
    };
    writes.push({
      record,
      from,
      isCurrent,
      isMoveOnly: write === "move",
      rows: notesRow ? [...rows, notesRow] : rows,
      pointer: pointer && { ...pointer, version: log.game.version },
    });
    yield;
  }
  return writes;
}
