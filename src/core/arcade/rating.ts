// Works out the par and the stars of a stored result, in the same way as the element does.

import { flatMap, isLeft } from "fp-ts/Either";
import type { GameTypes } from "../game/game.js";
import { catching, type Result } from "../game/problem.js";
import { decodeVersion } from "../game/version.js";
import { ifRightThenWork, type Work } from "../game/work.js";
import { toRuns } from "../log/events.js";
import { parseFileInSlices } from "../log/file.js";
import { hasWon, isPersonal, outcomeAt } from "../log/outcome.js";
import { replayInSlices } from "../log/replay.js";
import { seatsNamedIn } from "../log/seats.js";
import { costInMovesOrMs, firstCheckpoint } from "../log/tally.js";
import { eventsOf } from "../log/timeline.js";
import { parOf, type SolverRun } from "../search/solving.js";
import { starsFor, UNKNOWN_PAR } from "../search/stars.js";
import { replayToCheckedEnd } from "./checked-end.js";
import type { AnyGame, AnyRecording } from "./loaded-game.js";
import type { RecordedResult, GameResult } from "./records.js";

const SPLIT_COUNT = 10;

/**
 * Only a clean win needs par for its stars, and a daily result shows it. No other result is worth
 * running the solver for.
 */
export const needsPar = (finish: GameResult): boolean =>
  finish.stars === undefined && (finish.daily !== undefined || (hasWon(finish) && !finish.aid));

/**
 * The moves or time that a game had taken when its score first reached each tenth of the way from
 * `from` to `to`.
 */
function* costsAtSplits(
  game: AnyGame,
  run: AnyRecording,
  from: number,
  to: number,
): Work<number[]> {
  const costs: number[] = [];
  yield* replayInSlices(game, run, ({ tally: { score, steps } }) => {
    const tenths = Math.min(SPLIT_COUNT, Math.floor(((score - from) * SPLIT_COUNT) / (to - from)));
    while (costs.length < tenths) costs.push(costInMovesOrMs(game, run.setup, steps));
  });
  return costs;
}

/** One digit for each tenth of the solver's score: the stars that the player's pace to that point would earn. */
function* rateSplits(
  game: AnyGame,
  recording: AnyRecording,
  finish: GameResult,
  { timeline }: SolverRun<GameTypes>,
): Work<string | undefined> {
  const { setup } = recording;
  const from = Math.min(0, firstCheckpoint(game, setup).tally.score);
  // A win counts as all ten tenths, even if the solver's win scored more.
  const to = Math.min(timeline.end.tally.score, hasWon(finish) ? finish.score : Infinity);
  if (to <= from) return undefined;
  const solvers = { ...recording, events: toRuns(eventsOf(timeline)) };
  const ours = yield* costsAtSplits(game, recording, from, to);
  const theirs = yield* costsAtSplits(timeline.game, solvers, from, to);
  return Array.from({ length: SPLIT_COUNT }, (_, index) => {
    const [cost, par = Infinity] = [ours[index], theirs[index]];
    const rated = { hasWon: true, score: finish.score, par, setup };
    return cost === undefined ? 0 : (starsFor(game, { ...rated, cost }) ?? 1);
  }).join("");
}

/**
 * An earlier release told every game for two from seat 0, and counted both players' moves. Such a result is
 * worked out again from its recording, so that it ranks fairly beside new ones.
 */
export const lacksSeats = (game: AnyGame, { people }: GameResult): boolean =>
  game.turn !== undefined && people === undefined;

/** A result has no version if its game had none when it was played, or if an earlier release stored it. */
export const lacksVersion = (game: AnyGame, { version }: GameResult): boolean =>
  game.version !== undefined && version === undefined;

/** A result whose recording is lost keeps its standing under the present rules. */
const withVersion = (
  game: AnyGame,
  result: RecordedResult,
  text: Result<string>,
): RecordedResult => {
  if (!lacksVersion(game, result)) return result;
  const recorded = flatMap(text, (file) => catching(() => decodeVersion(JSON.parse(file))));
  return { ...result, version: String(isLeft(recorded) ? game.version : recorded.right) };
};

/** Gives the solver's run on a board, or `undefined` if there was no time to find it. */
export type RunFinder = (setup: object) => Work<SolverRun | undefined>;

/** `text` is the result's recording, unpacked. `findRun` is wanted only where the result `needsPar`. */
export function* rateResult(
  game: AnyGame,
  findRun: RunFinder | undefined,
  result: RecordedResult,
  text: Result<string>,
): Work<RecordedResult> {
  const stored = withVersion(game, result, text);
  const read = yield* ifRightThenWork(text, (file) => parseFileInSlices(game, file));
  const verified = yield* ifRightThenWork(read, (recording) => replayToCheckedEnd(game, recording));
  if (isLeft(read) || isLeft(verified)) {
    // Without a recording that replays as it was played, a clean win still gets the one star that needs
    // no par. A loss is treated as having reached its score at once, so that it does not lose its rank to an equal score.
    const stars = stored.stars ?? (findRun && hasWon(stored) && !stored.aid ? 1 : 0);
    const seats = lacksSeats(game, stored) && { people: 1 };
    return { ...stored, ...seats, stars, scoredAt: stored.scoredAt ?? 0 };
  }
  const recording = read.right;
  const { setup } = recording;
  const { rules, end } = verified.right;
  const outcome = outcomeAt({ game: rules, setup }, end, seatsNamedIn(recording));
  const entry = lacksSeats(game, stored) ? { ...stored, ...outcome, score: stored.score } : stored;
  const scoredAt = entry.scoredAt ?? outcome.scoredAt;
  if (entry.stars !== undefined) return { ...entry, scoredAt };

  const run = findRun && needsPar(entry) ? yield* findRun(setup) : undefined;
  const par = run ? parOf(run) : findRun && hasWon(entry) ? UNKNOWN_PAR : Infinity;
  const { score, cost } = entry;
  const stars = starsFor(game, { hasWon: hasWon(entry), score, cost, par, setup });
  return {
    ...entry,
    scoredAt,
    stars: entry.aid || !isPersonal(entry) ? 0 : (stars ?? 0),
    par: run && par < Infinity ? par : undefined,
    splits: run && entry.daily ? yield* rateSplits(rules, recording, entry, run) : undefined,
  };
}
