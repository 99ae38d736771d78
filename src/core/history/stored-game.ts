// Lines as they have been read from the history, before today's rules have had any say.

import { left, mapLeft, right } from "fp-ts/Either";
import { accepting, anObject, wholeNumber, type Codec } from "../game/codec.js";
import type { GameEvent } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import type { Run } from "../log/events.js";
import { listOf, parseStoredJson, type LineRecord, type Row } from "./records.js";

/** Some lines of one board, with the one that was left last at the end, and their rows by id. */
export interface StoredGame {
  readonly board: string;
  readonly lines: readonly LineRecord[];
  readonly rows: ReadonlyMap<string, Row>;
}

export const DAMAGED: Problem = {
  code: "unreadable",
  message: "A part of its log is missing or damaged.",
};

const repeatsCodec = wholeNumber(1);

/** An event is checked by its game only when it is replayed, since the rules may have changed. */
export const uncheckedRunCodec = accepting(
  "an event",
  (value): value is Run<GameEvent> =>
    anObject.is(value) &&
    typeof value.type === "string" &&
    (value.times === undefined || repeatsCodec.is(value.times)),
);

const parseRow = <A>(codec: Codec<A>, text = ""): Result<A> =>
  mapLeft(() => DAMAGED)(parseStoredJson(codec, text));

export const parseRuns = (text: string): Result<readonly Run<GameEvent>[]> =>
  parseRow(listOf(uncheckedRunCodec), text);

/** The JSON of a board's heading, or of a line's notes. */
export const parseObjectRow = ({ rows }: StoredGame, id = ""): Result<Record<string, unknown>> =>
  parseRow(anObject, rows.get(id)?.text);

/** The rows that hold a line's events, from the first to its tail. */
export const eventRowsOf = ({ rows }: StoredGame, record: LineRecord): Result<readonly Row[]> => {
  const chain: Row[] = [{ id: record.key, text: record.tail }];
  for (let id = record.lastRow; id !== record.board;) {
    const row = rows.get(id);
    if (row?.previous === undefined) return left(DAMAGED);
    chain.push(row);
    id = row.previous;
  }
  return right(chain.reverse());
};
