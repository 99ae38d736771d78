// From a game's stored form back to a game for the board.

import { isLeft, left, map, mapLeft, right, type Either } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { anObject } from "../game/codec.js";
import { isSameSetup, type Game, type GameTypes } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import { versionToMigrate } from "../game/version.js";
import { recovering, type Work } from "../game/work.js";
import type { Branch, Skipped } from "../log/branch.js";
import { atEnd, opening, seek, type Playthrough } from "../log/playthrough.js";
import { decodingAsItIs, decodingRecording } from "../log/recording.js";
import { truncate, type Timeline } from "../log/timeline.js";
import { branchChunk, type Chained, type Chunk, type StoredLog } from "./chain.js";
import {
  keptBranch,
  parseStored,
  unreadable,
  type KeptBranch,
  type KeptGame,
} from "./kept-game.js";
import { noChains, type Chains } from "./packing.js";
import { DAMAGED, readingChain, replayer, type Read, type ReadChunk } from "./reading-logs.js";
import { upgrading } from "./upgrading.js";
import { agreesWith, type Witness } from "./witness.js";

/** "outdated" is for a game that today's rules do not replay as it was played. */
export type Failure = Problem | "outdated";

export interface Restored<G extends GameTypes> {
  readonly playthrough: Playthrough<G>;
  readonly chains: Chains<G>;
}

export interface RestoreOptions<G extends GameTypes> {
  /** Whether to open the game even if today's rules make something else of it. */
  readonly isUnderTodaysRules?: boolean;
  /** A timeline that may have the same start, which is then not replayed. */
  readonly base?: Timeline<G>;
}

const branchOf = <G extends GameTypes>(
  { id, cause, at, from, help, rewinds, skipped }: KeptBranch,
  timeline: Timeline<G>,
): Branch<G> => {
  const restorable = skipped.flatMap(({ index, event }): Skipped<G["event"]>[] => {
    const decoded = timeline.game.decodeEvent(event, "event");
    return isLeft(decoded) || index > timeline.length ? [] : [{ index, event: decoded.right }];
  });
  return { id, cause, at, from, help, rewinds, skipped: restorable, timeline };
};

/** The game's board, with nothing played on it. */
function* dealing<G extends GameTypes>(
  game: Game<G>,
  text: string | undefined,
  { isUnderTodaysRules }: RestoreOptions<G>,
): Work<Result<Playthrough<G>>> {
  const heading = parseStored(anObject, text ?? "");
  if (isLeft(heading)) return heading;
  const json = isUnderTodaysRules
    ? { ...heading.right, version: game.version, edition: undefined }
    : heading.right;
  return yield* recovering(opening(game, decodingAsItIs(game, json)), left);
}

function* restoringAsItIs<G extends GameTypes>(
  game: Game<G>,
  kept: KeptGame,
  readChunk: ReadChunk,
  options: RestoreOptions<G>,
): Work<Either<Failure, Restored<G>>> {
  const { isUnderTodaysRules, base } = options;
  // A game with a witness was once replayed by this code, so only new rules can refuse it.
  const refused = mapLeft((problem: Problem): Failure => {
    if (isUnderTodaysRules) return problem;
    return kept.current.witness || problem.code === "wrong-version"
      ? "outdated"
      : unreadable(problem);
  });
  const dealt = yield* dealing(game, readChunk(kept.heading), options);
  if (isLeft(dealt)) return readChunk(kept.heading) ? refused(dealt) : left(unreadable(DAMAGED));
  const empty = dealt.right.timeline;
  const isShared = base?.game === empty.game && isSameSetup(game, base.setup, empty.setup);
  const read: Read = new Map();
  const replaying = replayer(isShared ? base : empty, read);

  function* restoringLog(log: StoredLog, witness?: Witness): Work<Either<Failure, Chained<G>>> {
    const chain = yield* readingChain(log, readChunk, read);
    if (isLeft(chain)) return left(unreadable(chain.left));
    const replayed = refused(yield* replaying(chain.right));
    if (isLeft(replayed)) return replayed;
    const timeline = replayed.right;
    const isAsPlayed = !witness || agreesWith(witness, empty.game.snapshot(timeline.end.state));
    return isAsPlayed || isUnderTodaysRules
      ? right({ timeline, chain: chain.right })
      : left("outdated");
  }

  const current = yield* restoringLog(kept.current.log, kept.current.witness);
  if (isLeft(current)) return current;
  const branches = new Map<Branch<G>, Chunk>();
  for (const name of kept.branches) {
    const text = readChunk(name) ?? "";
    const branch = parseStored(keptBranch, text);
    if (isLeft(branch)) return left(unreadable(branch.left));
    const found = yield* restoringLog(branch.right.log, branch.right.witness);
    if (!isLeft(found)) {
      const { timeline, chain } = found.right;
      branches.set(
        branchOf(branch.right, timeline),
        branchChunk(branch.right.id, text, chain.last),
      );
    } else if (!isUnderTodaysRules) return found;
  }
  // A game is not refused for the sake of its ghost.
  const ghost = kept.rival && (yield* restoringLog(kept.rival));
  const rival = ghost && !isLeft(ghost) ? ghost.right : undefined;

  const { timeline, help, rewinds, ...label } = branchOf(kept.current, current.right.timeline);
  const undone = kept.eventCount < timeline.length ? timeline : undefined;
  const { id, seed, player, opponent, isMovedIn, learnt = [] } = kept;
  const playthrough: Playthrough<G> = {
    ...seek(atEnd(dealt.right, truncate(timeline, kept.eventCount), undone), kept.cursor),
    ...{ id, seed, player, opponent, isMovedIn, learnt, label, help, rewinds },
    isBorrowed: kept.isBorrowed,
    origin: { is: kept.origin },
    branches: [...branches.keys()],
    rival: rival?.timeline,
  };
  // Under new rules the first chunk is another, so the chains must be worked out afresh.
  const chains = isUnderTodaysRules ? noChains<G>() : { current: current.right, branches, rival };
  return right({ playthrough, chains });
}

/** The stored game's first chunk, if it is of a version that the game's `migrate` should be asked about. */
export const oldHeadingOf = <G extends GameTypes>(
  game: Game<G>,
  kept: KeptGame,
  readChunk: ReadChunk,
): object | undefined => {
  const heading = game.migrate && parseStored(anObject, readChunk(kept.heading) ?? "");
  if (!heading || isLeft(heading)) return undefined;
  return versionToMigrate(game, heading.right) === undefined ? undefined : heading.right;
};

/** A game of another version goes through `migrate`. Nothing is written, so a failure loses nothing. */
export function* restoring<G extends GameTypes>(
  game: Game<G>,
  kept: KeptGame,
  readChunk: ReadChunk,
  options: RestoreOptions<G> = {},
): Work<Either<Failure, Restored<G>>> {
  const heading = oldHeadingOf(game, kept, readChunk);
  const upgraded =
    heading && (yield* upgrading(game, kept, heading, readChunk, options.isUnderTodaysRules));
  if (!upgraded || (isLeft(upgraded) && upgraded.left.code === "wrong-version"))
    return yield* restoringAsItIs(game, kept, readChunk, options);
  if (isLeft(upgraded)) return upgraded;
  // These chunks were never stored and their branches have no witness, so the next write starts afresh.
  return pipe(
    yield* restoringAsItIs(game, ...upgraded.right, { base: options.base }),
    map(({ playthrough }) => ({ playthrough, chains: noChains<G>() })),
  );
}

/** The setup of a stored game, if today's rules can read it. */
export function* readingSetup<G extends GameTypes>(
  game: Game<G>,
  kept: KeptGame,
  readChunk: ReadChunk,
): Work<G["setup"] | undefined> {
  const heading = oldHeadingOf(game, kept, readChunk);
  const migrated = heading && (yield* recovering(decodingRecording(game, heading), left));
  if (migrated && !isLeft(migrated)) return migrated.right.setup;
  const dealt = yield* dealing(game, readChunk(kept.heading), { isUnderTodaysRules: true });
  return isLeft(dealt) ? undefined : dealt.right.timeline.setup;
}
