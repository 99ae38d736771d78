// Which stored lines the player sees as rows of Earlier games.

import type { LineRecord } from "./records.js";

export const hasOwnEvents = ({ line: { cause, at }, length }: LineRecord): boolean =>
  length > (cause === "fork" ? at : 0);

/** Lines that have the same events give the same text. */
export const eventsKeyOf = ({ lastRow, tail }: LineRecord): string => lastRow + tail;

/**
 * Picks the rows from lines that are sorted with the newest first. An unfinished line has none once the
 * player has gone back along it and played something else. Nor has a file that holds another row's game.
 */
export const listedLines = (records: readonly LineRecord[]): readonly LineRecord[] => {
  const played = records.filter((record) => hasOwnEvents(record) && record.line.hasLocalMoves);
  const [seen, forked] = [new Set(played.map(eventsKeyOf)), new Set<string>()];
  return records.filter((record) => {
    const { board, line, summary, wasSaved, length } = record;
    if (!hasOwnEvents(record)) return wasSaved && length > 0;
    const isAbandoned = !summary.isOver && forked.has(board + line.gameId + line.id);
    const isCopy = !line.hasLocalMoves && seen.has(eventsKeyOf(record));
    forked.add(board + line.gameId + line.parent);
    seen.add(eventsKeyOf(record));
    return wasSaved || !(isAbandoned || isCopy);
  });
};

/** The lines of a game that go when the player deletes one of its rows, so that no hidden line takes its place. */
export const linesDeletedWith = (
  game: readonly LineRecord[],
  keys: readonly string[],
): readonly LineRecord[] => {
  const before = listedLines(game);
  const after = listedLines(game.filter(({ key }) => !keys.includes(key)));
  const revealed = after.flatMap((record) => (before.includes(record) ? [] : [record.key]));
  if (revealed.length > 0) return linesDeletedWith(game, [...keys, ...revealed]);
  return after.length > 0 ? game.filter(({ key }) => keys.includes(key)) : game;
};
