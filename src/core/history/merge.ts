// What a write makes of the line that is already stored, which another tab may have changed.

import { hexHash } from "../game/hash.js";
import { mergeHelp } from "../log/help.js";
import { asGameOfItsOwn } from "../log/line.js";
import { lineKey, type LineRecord, type Write } from "./records.js";

/** The id that a line gets if its write has a conflict. It depends only on the write, so to repeat that makes no second copy. */
export const forkIdOf = (
  { key, writer }: Pick<LineRecord, "key" | "writer">,
  from: number,
): string => `${writer}:${hexHash(`${key} ${from}`)}`;

/**
 * If another tab has played on in the same line, this gives a write that stores ours beside it, as a
 * game of its own.
 */
export const forkOnConflict = (write: Write, stored?: LineRecord): Write | undefined => {
  const { record, from } = write;
  if (!stored || stored.writer === record.writer) return undefined;
  if (stored.length <= from || record.length <= from) return undefined;
  const id = forkIdOf(record, from);
  const line = asGameOfItsOwn(record.line, id, from);
  return { ...write, record: { ...record, line, key: lineKey(record.board, id) } };
};

/** The record to store for a write that has no conflict. */
export const mergeWrite = ({ record, isCurrent }: Write, stored?: LineRecord): LineRecord => {
  if (!stored) return record;
  const wasSaved = stored.wasSaved || record.wasSaved;
  // A tab that has fallen behind, and has only looked about, has nothing to add to a line.
  if (stored.length > record.length) return { ...stored, wasSaved };
  const hasGrown = record.length > stored.length;
  // Help that another tab has had in this position was help to this one too.
  const sharesHelp = stored.writer !== record.writer && stored.length > 0 && !record.summary.isOver;
  const help = mergeHelp(record.line.help, sharesHelp ? stored.line.help : []);
  const { order, playedAt, slot } = isCurrent || hasGrown ? record : stored;
  return {
    ...record,
    line: { ...record.line, help },
    wasSaved,
    playedAt,
    slot,
    createdOrder: stored.createdOrder,
    order: Math.max(order, stored.order),
    movedOrder: record.movedOrder ?? stored.movedOrder,
    writer: hasGrown ? record.writer : stored.writer,
  };
};
