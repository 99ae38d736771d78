// A log is stored as a chain of chunks, each of which names the one before it. A chunk never
// changes, so a move rewrites only the few events after the last one, however long the log is, and
// branches share the chunks that they have in common.

import type { GameTypes } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import type { Work } from "../game/work.js";
import { countEvents, eventOf, isRepeat, type Run } from "../log/events.js";
import { unplayed } from "../log/recording.js";
import { EVENTS_PER_STEP, eventsOf, sharedEvents, type Timeline } from "../log/timeline.js";

export type AnyRun = Run<{ readonly type: string }>;

/** Some events, and the name of the chunk that comes before them. */
export interface StoredLog {
  readonly after: string;
  readonly events: readonly AnyRun[];
}

/** The first chunk of a chain holds a recording with no events. Each of the others holds a `StoredLog`. */
export interface Chunk {
  /** Its `end`, and a hash of its text. */
  readonly name: string;
  readonly text: string;
  /** How many events the log has, up to the end of this chunk. */
  readonly end: number;
  readonly earlier?: Chunk;
  /** The name of the chain's first chunk. */
  readonly first: string;
}

export interface Chain {
  readonly last: Chunk;
  /** The events after the last chunk. */
  readonly tail: readonly AnyRun[];
}

/** About 2 kB: little to rewrite for a move, and enough that the keys add under a tenth. */
const RUNS_PER_CHUNK = 64;

export const chunkOf = (text: string, end: number, earlier?: Chunk): Chunk => {
  const name = `${end}.${hexHash(text)}`;
  return { name, text, end, earlier, first: earlier?.first ?? name };
};

export const emptyChain = (heading: object): Chain => ({
  last: chunkOf(JSON.stringify(heading), 0),
  tail: [],
});

export const storedLogOf = ({ last, tail }: Chain): StoredLog => ({
  after: last.name,
  events: tail,
});

/** The same log, with its tail made into a chunk. */
export const closed = (chain: Chain): Chain => {
  const { last, tail } = chain;
  if (tail.length === 0) return chain;
  const text = JSON.stringify(storedLogOf(chain));
  return { last: chunkOf(text, last.end + countEvents(tail), last), tail: [] };
};

export function* extending(chain: Chain, events: Iterable<AnyRun>): Work<Chain> {
  let [last, tail, count] = [chain.last, [...chain.tail], 0];
  let previous = tail.map(eventOf).at(-1);
  for (const run of events) {
    const event = eventOf(run);
    if (isRepeat(event, previous)) {
      tail.push({ ...event, times: (tail.pop()?.times ?? 1) + (run.times ?? 1) });
    } else {
      if (tail.length >= RUNS_PER_CHUNK) [last, tail] = [closed({ last, tail }).last, []];
      tail.push(run);
    }
    previous = event;
    if (++count % EVENTS_PER_STEP === 0) yield;
  }
  return { last, tail };
}

/** A timeline whose chain has been worked out. */
export interface Chained<G extends GameTypes> {
  readonly timeline: Timeline<G>;
  readonly chain: Chain;
}

/** The chain of a timeline. Whatever it has in common with `known` is not worked out again. */
export const chaining = <G extends GameTypes>(
  timeline: Timeline<G>,
  known?: Chained<G>,
): Work<Chain> => {
  const { game, setup } = timeline;
  if (known?.timeline.setup !== setup || known.timeline.game !== game) {
    return extending(emptyChain(unplayed(game, setup)), eventsOf(timeline));
  }
  const shared = sharedEvents(known.timeline, timeline);
  if (shared === known.timeline.length) return extending(known.chain, eventsOf(timeline, shared));
  let { last } = known.chain;
  while (last.earlier && last.end > shared) last = last.earlier;
  return extending({ last, tail: [] }, eventsOf(timeline, last.end));
};

/** A branch that is not on the board is a chunk too, which follows the last chunk of its log. */
export const branchChunk = (id: number, text: string, last: Chunk): Chunk => ({
  ...chunkOf(text, last.end + 1, last),
  name: `branch${id}.${hexHash(text)}`,
});
