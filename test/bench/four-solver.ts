// An exact solver of four-in-a-row, which shares no code with the kit's search or with the example.
// A board is a number with seven bits for each column: six cells from the bottom up, and a gap.

const BOTTOM = 0x40810204081n;
const CELLS = BOTTOM * 63n;
const MIDDLE_FIRST = [3, 2, 4, 1, 5, 0, 6];
const COLUMN_CELLS = [0, 1, 2, 3, 4, 5, 6].map((column) => 63n << BigInt(7 * column));

export interface Rack {
  /** The discs of the side to move, and those of both sides. */
  readonly own: bigint;
  readonly all: bigint;
}

export const EMPTY_RACK: Rack = { own: 0n, all: 0n };

/** The empty cells that would give these discs four in a row. */
const threats = (discs: bigint, all: bigint): bigint => {
  let found = (discs << 1n) & (discs << 2n) & (discs << 3n);
  for (const step of [6n, 7n, 8n]) {
    const [before, after] = [discs << step, discs >> step];
    found |= before & (before << step) & ((discs << (3n * step)) | after);
    found |= after & (after >> step) & ((discs >> (3n * step)) | before);
  }
  return found & (CELLS ^ all);
};

const openCells = ({ all }: Rack): bigint => (all + BOTTOM) & CELLS;

export const dropped = (rack: Rack, column: number): Rack => ({
  own: rack.own ^ rack.all,
  all: rack.all | (openCells(rack) & COLUMN_CELLS[column]),
});

/** The columns after which the other side cannot win at once. */
export const safeColumns = (rack: Rack): number[] => {
  const theirs = threats(rack.own ^ rack.all, rack.all);
  const forced = openCells(rack) & theirs;
  if (forced & (forced - 1n)) return [];
  const safe = (forced || openCells(rack)) & ~(theirs >> 1n);
  return MIDDLE_FIRST.filter((column) => safe & COLUMN_CELLS[column]);
};

const bitCount = (bits: bigint): number => (bits ? 1 + bitCount(bits & (bits - 1n)) : 0);

/** 1, 0 or -1 for a win, a draw or a loss of the side to move, which must have no win at once. */
export const solve = (start: Rack): number => {
  const bounds = new Map<number, readonly [number, number]>();
  const valueOf = (rack: Rack, alpha: number, beta: number): number => {
    if (rack.all === CELLS) return 0;
    const key = Number(rack.own + rack.all);
    const [low, high] = bounds.get(key) ?? [-1, 1];
    if (low >= beta || low === high) return low;
    if (high <= alpha) return high;
    const options = safeColumns(rack)
      .map((column) => dropped(rack, column))
      .map((next) => ({ next, promise: bitCount(threats(next.own ^ next.all, next.all)) }))
      .sort((a, b) => b.promise - a.promise);
    let best = -1;
    for (const { next } of options) {
      best = Math.max(best, -valueOf(next, -beta, -Math.max(alpha, best)));
      if (best >= beta) break;
    }
    bounds.set(key, [best > alpha ? best : low, best < beta ? best : high]);
    return best;
  };
  return valueOf(start, -1, 1);
};
