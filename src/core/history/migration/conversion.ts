// Turns a game from Web Storage into lines for the database. The events are taken as they were stored,
// so a game that today's rules refuse is converted too. The rules only supply each line's summary.

import { isRight, left } from "fp-ts/Either";
import { decodeRules } from "../../log/edition.js";
import { emptyRecording } from "../../log/recording.js";
import type { Game, GameEvent } from "../../game/game.js";
import { assertValid, catching } from "../../game/problem.js";
import { FIRST_VERSION } from "../../game/version.js";
import { catchInWork, type Work } from "../../game/work.js";
import { countEvents, eventOf, type Run } from "../../log/events.js";
import { listedLineIds, lineSummaryOf } from "../commits.js";
import { openStoredGame } from "../opening.js";
import {
  EVENTS_PER_STORED_ROW,
  treeHeadingJson,
  SHARED_NAMESPACE,
  treeIdFromHeading,
  type LineRecord,
} from "../records.js";
import type { LineWithEventRows } from "../restore.js";
import { commonPrefixLength, hasSameEvents, type OldGame, type Runs } from "./old-game.js";

/** Until the line is written, its id and its key are only the number of its branch. */
export interface ConvertedLine extends LineWithEventRows {
  readonly runs: Runs;
}

export interface ConvertedGame {
  readonly old: OldGame;
  readonly heading: string;
  readonly tree: string;
  /** The oldest first, so a line comes after its base. */
  readonly lines: readonly ConvertedLine[];
}

/** The rows for the events from index `from` on. */
export function* serialiseRunsToRows(runs: Runs, from: number): Work<readonly string[]> {
  const rows: string[] = [];
  let row: Run<GameEvent>[] = [];
  let [next, end] = [from, 0];
  for (const run of runs) {
    for (end += run.times ?? 1; next < end;) {
      const room = EVENTS_PER_STORED_ROW - ((next - from) % EVENTS_PER_STORED_ROW);
      const times = Math.min(end - next, room);
      row.push(times > 1 ? { ...run, times } : eventOf(run));
      next += times;
      if (times < room) continue;
      rows.push(JSON.stringify(row));
      row = [];
      yield;
    }
  }
  return row.length > 0 ? [...rows, JSON.stringify(row)] : rows;
}

/** A game of today's version gets the heading that the element gives its board, so that the two share a tree. */
const normalisedBoardOf = (rules: Game, old: OldGame): Pick<OldGame, "version" | "setup"> => {
  const isSameVersion =
    String(old.version ?? FIRST_VERSION) === String(rules.version ?? FIRST_VERSION);
  const decoded = isSameVersion && catching(() => rules.decodeSetup(old.setup));
  return decoded && isRight(decoded) ? { version: rules.version, setup: decoded.right } : old;
};

/** Replays the lines to sum each up, and lists those that the element would. If the rules refuse, they stay as they are. */
function* summariseLines(
  game: Game,
  { old, heading, lines }: ConvertedGame,
): Work<readonly ConvertedLine[]> {
  const current = lines.find(({ record }) => record.id === String(old.current.number));
  const stored = { heading, lines, bases: [] };
  const opened = current
    ? yield* openStoredGame(game, "", stored, current.record)
    : left(undefined);
  if (!isRight(opened)) return lines;
  // The endings in a copy that nobody played in belong to the game that it was copied from.
  const listed = old.hasLocalMoves || old.isSave ? listedLineIds(opened.right.tree) : undefined;
  const summarised: ConvertedLine[] = [];
  for (const each of lines) {
    const { id, length, head, isListed } = each.record;
    const line = opened.right.stored.get(id)?.line;
    const replayed = line ? lineSummaryOf(line) : each.record.summary;
    // The game's `migrate` may have changed the number of events, and the record counts the stored ones.
    const summary = { ...replayed, eventCount: replayed.isOver ? length : head };
    const record = { ...each.record, summary, isListed: isListed || listed?.has(id) === true };
    summarised.push({ ...each, record });
    yield;
  }
  return summarised;
}

export function* convertOldGame(game: Game, old: OldGame): Work<ConvertedGame> {
  const { gameId, seats, seed, player, isFromFile, hasLocalMoves, slot, order, current } = old;
  const rules = assertValid(decodeRules(game, old));
  const { edition } = emptyRecording(rules, {});
  const { version, setup } = normalisedBoardOf(rules, old);
  const heading = treeHeadingJson({ name: game.name, version }, setup);
  const tree = treeIdFromHeading(heading);
  const races = { format: 1, game: game.name, version, edition, setup, events: old.rival };
  const notes = old.rival && JSON.stringify({ races });
  // Whether or not it can be replayed, a game with any move has a row.
  const listed = [...old.others, current].findLast(({ runs }) => runs.length > 0);

  const lines: ConvertedLine[] = [];
  for (const branch of [...old.others, current].sort((a, b) => a.number - b.number)) {
    const { number, runs, ...fields } = branch;
    const [id, parent] = [String(number), branch.parent?.toString()];
    const source = lines.find(({ record }) => record.id === parent) ?? lines.at(-1);
    const shared = source ? commonPrefixLength(source.runs, runs) : 0;
    const length = countEvents(runs);
    const isCurrent = branch === current;
    const head = isCurrent ? Math.min(old.head, length) : length;
    const record: LineRecord = {
      ...{ ...fields, id, key: id, parent, length, head, gameId, edition, seats, seed, player },
      ...{ isFromFile, hasLocalMoves, slot, tree, game: game.name, writer: "", size: 0 },
      namespace: SHARED_NAMESPACE,
      cursor: isCurrent ? Math.min(old.cursor, head) : head,
      base: source && shared > 0 ? { key: source.record.key, length: shared } : undefined,
      summary: (isCurrent && old.summary) || { status: "unknown", isOver: false, eventCount: head },
      isListed: branch === listed,
      createdOrder: order + number,
      order: isCurrent ? order : Math.max(order - 1, 0),
    };
    lines.push({ record, runs, notes, rows: yield* serialiseRunsToRows(runs, shared) });
    yield;
  }
  const converted = { old, heading, tree, lines };
  return { ...converted, lines: yield* catchInWork(summariseLines(game, converted), () => lines) };
}

/**
 * The order of a game's last move. An autosave may have been written after a save that has all of its
 * moves. Those moves then came before the save, which must load without help.
 */
export const lastMoveOrderOf = (
  { old, tree }: ConvertedGame,
  all: readonly ConvertedGame[],
): number => {
  const saves = all
    .filter(
      (other) =>
        !old.isSave &&
        other.tree === tree &&
        other.old.others.length >= old.others.length &&
        other.old.pointers.some(({ kind }) => kind === "save") &&
        hasSameEvents(other.old.current.runs, old.current.runs),
    )
    .flatMap((other) => other.old.pointers.filter(({ kind }) => kind === "save"));
  return Math.min(old.movedOrder ?? 0, ...saves.map(({ order }) => order));
};
