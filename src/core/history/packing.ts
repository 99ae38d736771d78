// From a game on the board to its stored form.

import { isEnd, type GameTypes } from "../game/game.js";
import { hexHash } from "../game/hash.js";
import type { Work } from "../game/work.js";
import type { Branch } from "../log/branch.js";
import { wholeOf, type Playthrough } from "../log/playthrough.js";
import { costOf } from "../log/tally.js";
import type { Timeline } from "../log/timeline.js";
import { currentBranch } from "./branches.js";
import { branchChunk, chaining, closed, storedLogOf } from "./chain.js";
import type { Chained, Chunk, StoredLog } from "./chain.js";
import { boardOf, HISTORY_FORMAT, type KeptBranch, type KeptGame } from "./kept-game.js";
import { witnessOf } from "./witness.js";

/** A game that is ready to be written, with the last chunk of each of its logs. */
export interface Packed {
  readonly game: KeptGame;
  readonly chunks: readonly Chunk[];
}

/** The chains that have been worked out for a game. They spare the next write from doing it again. */
export interface Chains<G extends GameTypes> {
  readonly current?: Chained<G>;
  readonly branches: ReadonlyMap<Branch<G>, Chunk>;
  readonly rival?: Chained<G>;
}

export const noChains = <G extends GameTypes>(): Chains<G> => ({ branches: new Map() });

const keptBranch = <G extends GameTypes>(branch: Branch<G>, log: StoredLog): KeptBranch => {
  const { id, cause, at, from, skipped, help, rewinds, timeline } = branch;
  const witness = witnessOf(timeline.game.snapshot(timeline.end.state));
  return { id, cause, at, from, skipped, help, rewinds, witness, log };
};

function* packingBranch<G extends GameTypes>(branch: Branch<G>, known: Chained<G>): Work<Chunk> {
  const chain = closed(yield* chaining(branch.timeline, known));
  return branchChunk(branch.id, JSON.stringify(keptBranch(branch, storedLogOf(chain))), chain.last);
}

/** The game has yet to be given its `order`, its time and its visits. */
export function* packing<G extends GameTypes>(
  playthrough: Playthrough<G>,
  known: Chains<G>,
): Work<readonly [Packed, Chains<G>]> {
  const { id, timeline, cursor, origin, isMovedIn, seed, player, opponent } = playthrough;
  const { game, setup, end } = timeline;
  const whole = wholeOf(playthrough);
  const current = { timeline: whole, chain: yield* chaining(whole, known.current) };

  // The other logs do not grow, so all of their events go into chunks.
  const branches = new Map<Branch<G>, Chunk>();
  for (const branch of playthrough.branches) {
    branches.set(
      branch,
      known.branches.get(branch) ?? (yield* packingBranch(branch, known.current ?? current)),
    );
  }
  const run = playthrough.rival;
  const rival = run && {
    timeline: run,
    chain: closed(yield* chaining(run, known.rival ?? known.current)),
  };

  const kept: KeptGame = {
    format: HISTORY_FORMAT,
    id,
    order: 0,
    board: boardOf(game.setupKey(setup)),
    heading: current.chain.last.first,
    origin: origin.is,
    status: game.summary(end.state).status,
    isOver: isEnd(game, end.state),
    cost: costOf(game, setup, end.tally.steps),
    isMovedIn,
    isBorrowed: playthrough.isBorrowed,
    eventCount: timeline.length,
    cursor,
    seed,
    player,
    opponent,
    learnt: playthrough.learnt,
    current: keptBranch(currentBranch(playthrough), storedLogOf(current.chain)),
    branches: [...branches.values()].map(({ name }) => name),
    rival: rival && storedLogOf(rival.chain),
    visits: [],
  };
  const chunks = [current.chain.last, ...branches.values(), ...(rival ? [rival.chain.last] : [])];
  return [
    { game: kept, chunks },
    { current, branches, rival },
  ];
}

/** Names a game that a host has given, so that play which went on from it can be found again. */
export function* namingGiven<G extends GameTypes>(timeline: Timeline<G>): Work<string> {
  const board = boardOf(timeline.game.setupKey(timeline.setup));
  if (timeline.length === 0) return board;
  return board + hexHash(JSON.stringify(storedLogOf(yield* chaining(timeline))));
}
