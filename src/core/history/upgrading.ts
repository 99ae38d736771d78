// Turns a stored game of another version into one for today's rules, by giving each of its logs to
// the game's `migrate` as a recording. The result is in the stored form, but only in memory.

import { isLeft, left, mapLeft, right } from "fp-ts/Either";
import { rulesFor } from "../game/edition.js";
import type { Game, GameTypes } from "../game/game.js";
import { refuse, type Result } from "../game/problem.js";
import { flatMapWork, recovering, type Work } from "../game/work.js";
import { countEvents, fromRuns, toRuns } from "../log/events.js";
import { decodingRecording, MAX_EVENTS, TOO_MANY_EVENTS } from "../log/recording.js";
import { unplayed, type Recording } from "../log/recording.js";
import { emptyChain, extending, storedLogOf } from "./chain.js";
import type { AnyRun, Chunk, StoredLog } from "./chain.js";
import { anyRun, keptBranch, parseStored, unreadable } from "./kept-game.js";
import type { KeptBranch, KeptGame } from "./kept-game.js";
import { readingChain, type Read, type ReadChunk } from "./reading-logs.js";

/** A log for today's rules, and the events that it had. */
interface Upgraded {
  readonly log: StoredLog;
  readonly length: number;
  readonly was: readonly AnyRun[];
}

/** The oldest first. */
const chunksUpTo = (last: Chunk): readonly Chunk[] => {
  const chunks: Chunk[] = [];
  for (let chunk: Chunk | undefined = last; chunk; chunk = chunk.earlier) chunks.push(chunk);
  return chunks.reverse();
};

/** With `mayDropBranches`, a branch that cannot be migrated is left out. Otherwise it stops the whole game. */
export function* upgrading<G extends GameTypes>(
  game: Game<G>,
  kept: KeptGame,
  heading: object,
  readChunk: ReadChunk,
  mayDropBranches?: boolean,
): Work<Result<readonly [KeptGame, ReadChunk]>> {
  const { seed, player, opponent } = kept;
  const read: Read = new Map();
  const texts = new Map<string, string>();
  /** The name of the first chunk, which has the new setup. All of the logs must agree on it. */
  let first: string | undefined;

  const migrating = (events: readonly AnyRun[]): Work<Result<Recording<G>>> =>
    recovering(
      decodingRecording(game, { ...heading, seed, player, opponent, events: toRuns(events) }),
      left,
    );

  function* upgradingLog(stored: StoredLog): Work<Result<Upgraded>> {
    const found = yield* readingChain(stored, readChunk, read);
    if (isLeft(found)) return left(unreadable(found.left));
    const runs = chunksUpTo(found.right.last)
      .flatMap(({ name }) => read.get(name)?.events ?? [])
      .concat(stored.events);
    if (countEvents(runs) > MAX_EVENTS) return TOO_MANY_EVENTS;
    const was = [...fromRuns(runs)];
    const migrated = yield* migrating(was);
    if (isLeft(migrated)) return migrated;
    const { setup, events } = migrated.right;
    const empty = emptyChain(unplayed(rulesFor(game, migrated.right), setup));
    if ((first ??= empty.last.name) !== empty.last.name)
      return refuse("invalid", "migrate gave different setups for two branches of one game.");
    const chain = yield* extending(empty, events);
    for (const { name, text } of chunksUpTo(chain.last)) texts.set(name, text);
    return right({ log: storedLogOf(chain), length: countEvents(events), was });
  }

  /** A migration may add events or drop them, so a place in a log moves to the end of what the events before it become. */
  function* placing({ was, length }: Upgraded, index: number): Work<number> {
    if (index >= was.length) return length;
    const start = yield* migrating(was.slice(0, index));
    return Math.min(isLeft(start) ? index : countEvents(start.right.events), length);
  }

  function* upgradingBranch(branch: KeptBranch): Work<Result<readonly [KeptBranch, Upgraded]>> {
    const upgraded = yield* upgradingLog(branch.log);
    if (isLeft(upgraded)) return upgraded;
    const { log, was } = upgraded.right;
    // A skipped event becomes whatever it adds to the events before it.
    const skipped: KeptBranch["skipped"][number][] = [];
    for (const { index: place, event: old } of branch.skipped) {
      const index = yield* placing(upgraded.right, place);
      const restored = anyRun.is(old) && (yield* migrating([...was.slice(0, place), old]));
      if (!restored || isLeft(restored)) continue;
      for (const event of [...fromRuns(restored.right.events)].slice(index))
        skipped.push({ index, event });
    }
    const at = branch.at && (yield* placing(upgraded.right, branch.at));
    // The witness is of the old rules, as a file's checks are.
    return right([{ ...branch, log, at, skipped, witness: undefined }, upgraded.right]);
  }

  const shown = yield* upgradingBranch(kept.current);
  if (isLeft(shown)) return shown;
  const [current, whole] = shown.right;
  const branches: string[] = [];
  for (const name of kept.branches) {
    const stored = mapLeft(unreadable)(parseStored(keptBranch, readChunk(name) ?? ""));
    const branch = yield* flatMapWork(stored, upgradingBranch);
    if (!isLeft(branch)) {
      texts.set(name, JSON.stringify(branch.right[0]));
      branches.push(name);
    } else if (!mayDropBranches) return branch;
  }
  // A game is not refused for the sake of its ghost.
  const ghost = kept.rival && (yield* upgradingLog(kept.rival));
  const upgraded: KeptGame = {
    ...kept,
    heading: first ?? "",
    eventCount: yield* placing(whole, kept.eventCount),
    cursor: yield* placing(whole, kept.cursor),
    current,
    branches,
    rival: ghost && !isLeft(ghost) ? ghost.right.log : undefined,
  };
  return right([upgraded, (name) => texts.get(name)]);
}
