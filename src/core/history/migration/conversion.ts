// Turns a game from Web Storage into lines for the database. The events are taken as they were stored,
// so a game that today's rules refuse is converted too. The rules only supply each line's summary.

import { isLeft, isRight } from "fp-ts/Either";
import type { Game, GameEvent } from "../../game/game.js";
import { assertValid, catching } from "../../game/problem.js";
import { FIRST_VERSION } from "../../game/version.js";
import { catchInWork, type Work } from "../../game/work.js";
import { decodeRules } from "../../log/edition.js";
import { countEvents, eventOf, type Run } from "../../log/events.js";
import { emptyRecording } from "../../log/recording.js";
import { findLine } from "../../log/tree.js";
import { SHARED_NAMESPACE, type LineRecord, type Row } from "../records.js";
import { restoreGame } from "../restore.js";
import { EVENTS_PER_ROW, rowAfter, summaryOf, UNKNOWN_SUMMARY } from "../serialise.js";
import { hasSameEvents, type OldGame, type Runs } from "./old-game.js";

/** Stands where a line names the element that last added events to it. */
const MIGRATION_WRITER = "migration";

/** Until the line is written, its id and its key are only the number of its branch. */
export interface ConvertedLine {
  readonly record: LineRecord;
  readonly rows: readonly Row[];
  readonly runs: Runs;
}

export interface ConvertedGame {
  readonly old: OldGame;
  readonly board: string;
  /** The oldest first, so a line comes after its parent. */
  readonly lines: readonly ConvertedLine[];
}

/** Cuts a log into the same rows as the element would, and gives the rest as the tail. */
function* cutIntoRows(heading: Row, runs: Runs): Work<readonly [readonly Row[], string]> {
  const rows = [heading];
  let [row, room] = [new Array<Run<GameEvent>>(), EVENTS_PER_ROW];
  for (const run of runs) {
    for (let left = run.times ?? 1; left > 0;) {
      const times = Math.min(left, room);
      row.push(times > 1 ? { ...run, times } : eventOf(run));
      [left, room] = [left - times, room - times];
      if (room > 0) continue;
      rows.push(rowAfter(rows.at(-1)?.id, JSON.stringify(row)));
      [row, room] = [[], EVENTS_PER_ROW];
      yield;
    }
  }
  return [rows, JSON.stringify(row)];
}

/** A game of today's version gets the heading that the element gives its board, so that the two are one board. */
const headingOf = (game: Game, old: OldGame): object => {
  const rules = assertValid(decodeRules(game, old));
  const isSameVersion =
    String(old.version ?? FIRST_VERSION) === String(rules.version ?? FIRST_VERSION);
  const decoded = isSameVersion && catching(() => rules.decodeSetup(old.setup));
  return decoded && isRight(decoded)
    ? emptyRecording(rules, decoded.right)
    : { ...emptyRecording(rules, {}), version: old.version, setup: old.setup };
};

/** Replays the lines to sum each up. If the rules refuse, they stay as they are. */
function* summariseLines(
  game: Game,
  { old, board, lines }: ConvertedGame,
): Work<readonly ConvertedLine[]> {
  const rows = new Map(lines.flatMap((line) => line.rows).map((row) => [row.id, row]));
  const stored = { board, rows, lines: lines.map(({ record }) => record) };
  const restored = yield* restoreGame(game, "", stored, String(old.current.number));
  if (isLeft(restored)) return lines;
  const summarised: ConvertedLine[] = [];
  for (const { record, ...rest } of lines) {
    const line = findLine(restored.right.tree, record.line.id);
    const replayed = line ? summaryOf(line) : record.summary;
    // The game's `migrate` may have changed the number of events, and the record counts the stored ones.
    const summary = { ...replayed, eventCount: replayed.isOver ? record.length : record.line.head };
    summarised.push({ ...rest, record: { ...record, summary } });
    yield;
  }
  return summarised;
}

export function* convertOldGame(game: Game, old: OldGame): Work<ConvertedGame> {
  const { gameId, seats, seed, player, isFromFile, hasLocalMoves, slot, order, current } = old;
  const emptyLog = headingOf(game, old);
  const heading = rowAfter(undefined, JSON.stringify(emptyLog));
  const races = { ...emptyLog, events: old.rival };
  const notes = old.rival ? [rowAfter(undefined, JSON.stringify({ races }))] : [];

  const lines: ConvertedLine[] = [];
  for (const branch of [...old.others, current].sort((a, b) => a.number - b.number)) {
    const { number, runs, checksum, ...fields } = branch;
    const [id, parent, length] = [String(number), branch.parent?.toString(), countEvents(runs)];
    const isCurrent = branch === current;
    const head = isCurrent ? Math.min(old.head, length) : length;
    const [rows, tail] = yield* cutIntoRows(heading, runs);
    const record: LineRecord = {
      line: { ...fields, id, gameId, parent, head, seats, seed, player, isFromFile, hasLocalMoves },
      key: id,
      game: game.name,
      namespace: SHARED_NAMESPACE,
      writer: MIGRATION_WRITER,
      board: heading.id,
      lastRow: (rows.at(-1) ?? heading).id,
      tail,
      notesRow: notes[0]?.id,
      length,
      checksum,
      slot,
      playedAt: old.playedAt,
      createdOrder: order + number,
      cursor: isCurrent ? Math.min(old.cursor, head) : head,
      summary: (isCurrent && old.summary) || { ...UNKNOWN_SUMMARY, eventCount: head },
      // Only the game had an order. Its other branches come just before it, each after its parent.
      order: isCurrent ? order : order - 1 / (number + 1),
    };
    lines.push({ record, runs, rows: [...rows, ...notes] });
    yield;
  }
  const converted = { old, board: heading.id, lines };
  return { ...converted, lines: yield* catchInWork(summariseLines(game, converted), () => lines) };
}

/**
 * The order of a game's last move. An autosave may have been written after a save that has all of its
 * moves. Those moves then came before the save, which must load without help.
 */
export const lastMoveOrderOf = (
  { old, board }: ConvertedGame,
  all: readonly ConvertedGame[],
): number => {
  const saves = all
    .filter(
      (other) =>
        !old.isSave &&
        other.board === board &&
        other.old.others.length >= old.others.length &&
        other.old.pointers.some(({ kind }) => kind === "save") &&
        hasSameEvents(other.old.current.runs, old.current.runs),
    )
    .flatMap((other) => other.old.pointers.filter(({ kind }) => kind === "save"));
  return Math.min(old.movedOrder ?? 0, ...saves.map(({ order }) => order));
};
