// Earlier releases kept the history in Web Storage, in format 1 and then in format 2. Both formats
// are read into an `OldGame`. None of this concerns a game's own `version`: see `rules-migration.ts`.

import * as t from "io-ts";
import { object, oneOf, wholeNumber } from "../../game/codec.js";
import { sameJson } from "../../game/equality.js";
import type { Edition } from "../../log/edition.js";
import { countEvents, eventOf } from "../../log/events.js";
import { MAX_EVENTS } from "../../log/limits.js";
import { LINE_CAUSES } from "../../log/line.js";
import { listOf, type LineRecord, type Pointer } from "../records.js";
import type { Runs } from "../rules-migration.js";
import { uncheckedRunCodec } from "../stored-game.js";

export type { Runs };

export interface OldBranch
  extends
    Pick<LineRecord["line"], "cause" | "at" | "skipped" | "help" | "rewinds">,
    Pick<LineRecord, "checksum"> {
  /** Counts the branches of one game, from 1. */
  readonly number: number;
  readonly parent?: number;
  readonly runs: Runs;
}

export type OldLinePointer = Omit<Pointer, "game" | "version" | "line" | "gameId">;

export interface OldGame
  extends
    Pick<
      LineRecord["line"],
      "gameId" | "head" | "seats" | "seed" | "player" | "isFromFile" | "hasLocalMoves"
    >,
    Pick<LineRecord, "cursor" | "slot"> {
  readonly version?: number | string;
  readonly edition?: Edition;
  readonly setup: unknown;
  /** The branch that was on the board. `head` and `cursor` are places in it. */
  readonly current: OldBranch;
  readonly others: readonly OldBranch[];
  /** The run that the player had chosen to race. */
  readonly rival?: Runs;
  /** What was stored about the current branch, for when today's rules cannot replay it. */
  readonly summary?: LineRecord["summary"];
  /** The autosaves and saves that lead to the current branch. */
  readonly pointers: readonly OldLinePointer[];
  /** Whether this is a copy of a game that was made by Save. */
  readonly isSave: boolean;
  /** Rises with each write. `movedOrder` is the order of the last write that had a new move. */
  readonly order: number;
  readonly movedOrder?: number;
  readonly playedAt?: number;
  /**
   * Format 1 gave its games no ids, so the id comes from the stored text, and changes with each move.
   * This says which games in the database are the same game: one with just these events, or also
   * one with only the first of them.
   */
  readonly matches?: "sameEvents" | "firstEvents";
}

export const eventIndexCodec = wholeNumber(0, MAX_EVENTS);

export const eventRunsCodec = listOf(uncheckedRunCodec);

/** Both formats describe how a branch came about with these fields. */
export const lineageFieldCodecs = {
  cause: oneOf(LINE_CAUSES),
  at: eventIndexCodec,
  skipped: listOf(object({ index: eventIndexCodec, event: t.unknown })),
};

/** How many events two logs have in common from the start. They may fold their repeats differently. */
export const commonPrefixLength = (a: Runs, b: Runs): number => {
  let [shared, placeA, placeB, startA, startB] = [0, 0, 0, 0, 0];
  for (;;) {
    const [runA, runB] = [a[placeA], b[placeB]];
    if (!runA || !runB || (runA !== runB && !sameJson(eventOf(runA), eventOf(runB)))) return shared;
    const [endA, endB] = [startA + (runA.times ?? 1), startB + (runB.times ?? 1)];
    shared = Math.min(endA, endB);
    if (endA === shared) [placeA, startA] = [placeA + 1, shared];
    if (endB === shared) [placeB, startB] = [placeB + 1, shared];
  }
};

export const startsWithEvents = (whole: Runs, start: Runs): boolean =>
  commonPrefixLength(whole, start) === countEvents(start);

export const hasSameEvents = (a: Runs, b: Runs): boolean =>
  countEvents(a) === countEvents(b) && startsWithEvents(a, b);
