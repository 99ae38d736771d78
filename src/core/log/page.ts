import type { GameTypes } from "../game/game.js";

/** A stretch of a log, with the state before it as a checkpoint. */
export interface Page<G extends GameTypes> {
  /** The index in the log of its first event. */
  readonly from: number;
  readonly start: G["state"];
  /** A log repeats a few event objects, so each is kept once. */
  readonly distinct: readonly G["event"][];
  /** A character for each event: its index in `distinct`. That is a byte, where a reference is eight. */
  readonly codes: string;
}

export const emptyPage = <G extends GameTypes>(from: number, start: G["state"]): Page<G> => ({
  from,
  start,
  distinct: [],
  codes: "",
});

export const eventIn = <G extends GameTypes>(
  { from, distinct, codes }: Page<G>,
  index: number,
): G["event"] | undefined => distinct[codes.charCodeAt(index - from)];

export const withEvent = <G extends GameTypes>(
  { from, start, distinct: known, codes }: Page<G>,
  event: G["event"],
): Page<G> => {
  const distinct = known.includes(event) ? known : known.concat(event);
  return { from, start, distinct, codes: codes + String.fromCharCode(distinct.indexOf(event)) };
};

/** Engines keep a string that grew by `+` as a chain of its parts, many times its size. */
export const compacted = <G extends GameTypes>(page: Page<G>): Page<G> => ({
  ...page,
  codes: [...page.codes].join(""),
});

/** Bounds the events that a seek replays, however long the log. */
const MAX_PAGE_SIZE = 640;

/**
 * A page holds one part in `density` of the events before it. So whatever a game's events cost, a
 * seek costs that share of a replay, and the checkpoints grow only with the logarithm of the length.
 */
export const isFull = <G extends GameTypes>({ from, codes }: Page<G>, density: number): boolean =>
  codes.length >= Math.min(from / density, MAX_PAGE_SIZE);

/** Large states get fewer checkpoints. Below 16, a file's 64 checks would cost more than a replay. */
export const densityFor = (snapshot: object): number =>
  Math.max(16, Math.min(2_000_000 / JSON.stringify(snapshot).length, 128));
